package sharkyut.judge;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;

/** Drains one of a program's streams on a thread of its own, and keeps only the last so many bytes. */
final class Capture {
    /** A process that escaped being killed can hold a pipe open for ever. */
    private static final long GRACE_MILLIS = 1000;

    private final ByteArrayOutputStream kept = new ByteArrayOutputStream();
    private final int capacity;
    private final Thread reader;
    private volatile boolean overflowed;

    Capture(InputStream stream, int capacity, Runnable onOverflow) {
        this.capacity = capacity;
        reader = new Thread(() -> drain(stream, onOverflow));
        reader.setDaemon(true);
        reader.start();
    }

    private void drain(InputStream stream, Runnable onOverflow) {
        byte[] buffer = new byte[8192];
        try (stream) {
            for (int count = stream.read(buffer); count >= 0; count = stream.read(buffer)) {
                keep(buffer, count);
                if (!overflowed && kept.size() > capacity) {
                    overflowed = true;
                    onOverflow.run();
                }
            }
        } catch (IOException closed) {
            // What has been read is all there is.
        }
    }

    private synchronized void keep(byte[] bytes, int count) {
        if (kept.size() > 2 * capacity) {
            byte[] all = kept.toByteArray();
            kept.reset();
            kept.write(all, all.length - capacity, capacity);
        }
        kept.write(bytes, 0, count);
    }

    /** Waits for the stream to end, and returns what was kept. */
    String finish() throws InterruptedException {
        reader.join(GRACE_MILLIS);
        synchronized (this) {
            int length = Math.min(kept.size(), capacity);
            return new String(kept.toByteArray(), kept.size() - length, length, UTF_8);
        }
    }

    boolean overflowed() {
        return overflowed;
    }
}
