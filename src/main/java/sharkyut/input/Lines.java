package sharkyut.input;

import java.io.IOException;
import java.io.Reader;
import org.jspecify.annotations.Nullable;

/** Steps through text a line at a time, in a buffer of fixed size. It never waits for more than the line asked for. */
public final class Lines {
    /** A longer line is handed out in pieces of LONGEST + 1 characters, so that a caller can tell it was cut. */
    public static final int LONGEST = 64 * 1024;

    private static final int NO_ENDING = -1;

    // ExactCases reads ahead in the buffer directly, for speed.
    final char[] buffer = new char[2 * LONGEST];
    int filled;

    private final Reader reader;
    private int unread;
    private long discarded;
    private boolean exhausted;
    private int ending = '\n';
    public long number;

    public Lines(Reader reader) {
        this.reader = reader;
    }

    /** The next line, without its ending, or null past the last. */
    @Nullable
    public String next() throws IOException {
        number += ending == NO_ENDING ? 0 : 1;
        if (ending == '\r' && has(0) && buffer[unread] == '\n') {
            unread++;
        }
        int length = 0;
        while (length <= LONGEST && has(length) && !isEnding(buffer[unread + length])) {
            length++;
        }
        ending = length <= LONGEST && has(length) ? buffer[unread + length] : NO_ENDING;
        var line = new String(buffer, unread, length);
        unread += length + (isEnded() ? 1 : 0);
        return isEnded() || length > 0 ? line : null;
    }

    private static boolean isEnding(char c) {
        return (c >= '\n' && c <= '\r') || c == '\u0085' || c == '\u2028' || c == '\u2029';
    }

    /** Whether there is a character this far past what has been read. It waits for input to find out. */
    private boolean has(int ahead) throws IOException {
        return unread + ahead < filled || fill();
    }

    private boolean fill() throws IOException {
        if (filled == buffer.length) {
            System.arraycopy(buffer, unread, buffer, 0, filled - unread);
            discarded += unread;
            filled -= unread;
            unread = 0;
        }
        int count = exhausted ? -1 : reader.read(buffer, filled, buffer.length - filled);
        exhausted = count < 0;
        filled += Math.max(count, 0);
        return !exhausted;
    }

    /** Where the next line begins, as far as the text has arrived: past the LF of a CRLF. */
    int nextStart() {
        return ending == '\r' && unread < filled && buffer[unread] == '\n' ? unread + 1 : unread;
    }

    /** Passes over whole lines that the caller has read, up to this index. */
    void skip(int count, int next) {
        number += count;
        unread = next;
        ending = '\n';
    }

    /** Takes the text that has arrived so far to be all there is. */
    void stopWaiting() {
        exhausted = true;
    }

    /** All the text that has arrived, or none once its beginning has been discarded. */
    String opening() {
        return discarded == 0 ? new String(buffer, 0, filled) : "";
    }

    public boolean isEnded() {
        return ending != NO_ENDING;
    }

    String ending() {
        return isEnded() ? Character.toString(ending) : "";
    }

    /** The number of the current line, from 1. */
    public long number() {
        return number;
    }

    long charactersRead() {
        return discarded + unread;
    }
}
