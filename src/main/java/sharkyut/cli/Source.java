package sharkyut.cli;

import static sharkyut.output.Message.message;

import java.io.File;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.FilterInputStream;
import java.io.Flushable;
import java.io.IOException;
import java.io.InputStream;
import sharkyut.input.BadInputException;

/** A file or standard input that flushes the answers before it waits, since the writer may be waiting for them. */
final class Source extends FilterInputStream {
    static final String STDIN = "-";

    private final String name;
    private final Flushable answers;
    private final boolean owned;
    private boolean ended;

    private Source(String name, InputStream in, Flushable answers, boolean owned) {
        super(in);
        this.name = name;
        this.answers = answers;
        this.owned = owned;
    }

    static Source open(String file, InputStream stdin, Flushable answers) throws BadInputException {
        if (file.equals(STDIN)) {
            return new Source("<stdin>", stdin, answers, false);
        }
        try {
            return new Source(file, new FileInputStream(file), answers, true);
        } catch (FileNotFoundException e) {
            var missing = new File(file);
            String reason = missing.isDirectory()
                    ? "file.not-regular"
                    : missing.exists() ? "reason.AccessDeniedException" : "reason.NoSuchFileException";
            throw new BadInputException("file.unreadable", file, message(reason));
        }
    }

    String name() {
        return name;
    }

    @Override
    public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
        if (available() == 0) {
            answers.flush();
        }
        try {
            // A terminal can still be read after Ctrl-D, so reading on would wait for a second one.
            int count = ended ? -1 : in.read(bytes, offset, length);
            ended = count < 0;
            return count;
        } catch (IOException e) {
            throw BadInputException.unreadable(name, e);
        }
    }

    @Override
    public int available() {
        try {
            return in.available();
        } catch (IOException readWillTell) {
            return 0;
        }
    }

    @Override
    public void close() throws IOException {
        if (owned) {
            in.close();
        }
    }
}
