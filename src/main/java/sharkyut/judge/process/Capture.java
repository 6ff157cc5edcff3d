package sharkyut.judge.process;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.Charset;
import org.apache.commons.io.IOUtils;

/**
 * Takes what has arrived on one of a program's streams, and keeps its end. It never waits: all that a program wrote is
 * there once it has exited, whereas the stream's end never comes if a child that escaped holds the pipe open.
 */
final class Capture {
    private static final int MOST_AT_ONCE = 64 * 1024;

    private final ByteArrayOutputStream kept = new ByteArrayOutputStream();
    private final InputStream stream;
    private final int capacity;
    private final OutputStream copy;
    private long total;

    Capture(InputStream stream, int capacity, OutputStream copy) {
        this.stream = stream;
        this.capacity = capacity;
        this.copy = copy;
    }

    /** Returns the number of bytes taken. */
    int drain() throws IOException {
        byte[] bytes = new byte[Math.min(stream.available(), MOST_AT_ONCE)];
        IOUtils.readFully(stream, bytes); // readNBytes(int) would seek in the pipe on Windows
        if (kept.size() > 2 * capacity) {
            byte[] all = kept.toByteArray();
            kept.reset();
            kept.write(all, all.length - capacity, capacity);
        }
        kept.writeBytes(bytes);
        copy.write(bytes);
        total += bytes.length;
        return bytes.length;
    }

    /** Takes the rest, and returns what was kept. */
    String finish(Charset encoding) throws IOException {
        try (stream) {
            long most = total + Execution.OUTPUT_LIMIT; // a child that escaped may be writing still
            boolean more = true;
            while (more && total <= most) {
                more = drain() > 0;
            }
        }
        int length = Math.min(kept.size(), capacity);
        return new String(kept.toByteArray(), kept.size() - length, length, encoding);
    }

    boolean overflowed() {
        return total > capacity;
    }
}
