package sharkyut.input;

import static sharkyut.output.Message.message;

import java.io.IOException;
import java.io.Reader;
import sharkyut.output.Message;

/**
 * Steps through text a line at a time, in a buffer of fixed size. It never waits for more than the line it is asked
 * for, and it keeps the limits on length.
 */
final class Lines {
    private static final int LINE_LIMIT = 64 * 1024;
    private static final int SINGLE_CASE_LIMIT = 1024 * 1024;

    private final String source;
    private final Reader reader;
    private final boolean unlimited;
    private final char[] buffer = new char[2 * LINE_LIMIT];
    private int filled;
    private long discarded;
    private boolean exhausted;

    private int start;
    private int end;
    private int ending = -1; // the character that ended the line, or -1
    private long number;

    Lines(String source, Reader reader, boolean unlimited) {
        this.source = source;
        this.reader = reader;
        this.unlimited = unlimited;
    }

    /** Moves to the next line. Past the last one, returns false. */
    boolean advance() throws IOException {
        number++;
        start = unreadStart();
        end = start;
        if (ending == '\r' && (end < filled || fill()) && buffer[end] == '\n') {
            start = ++end;
        }
        do {
            end = findEnding(end);
            if (end - start > LINE_LIMIT) {
                throw error(start + LINE_LIMIT, message("found.long-line"), message("expected.short-line", LINE_LIMIT));
            }
        } while (end == filled && fill());
        ending = end < filled ? buffer[end] : -1;
        if (!unlimited && discarded + Math.min(end + 1, filled) > SINGLE_CASE_LIMIT) {
            throw error(start, message("found.more"), message("expected.less", SINGLE_CASE_LIMIT));
        }
        return start < filled;
    }

    private int findEnding(int from) {
        for (int i = from; i < filled; i++) {
            char c = buffer[i];
            if ((c >= '\n' && c <= '\r') || c == '\u0085' || c == '\u2028' || c == '\u2029') {
                return i;
            }
        }
        return filled;
    }

    private boolean fill() throws IOException {
        if (filled == buffer.length) {
            System.arraycopy(buffer, start, buffer, 0, filled - start);
            discarded += start;
            filled -= start;
            end -= start;
            start = 0;
        }
        int count = exhausted ? -1 : reader.read(buffer, filled, buffer.length - filled);
        exhausted = count < 0;
        filled += Math.max(count, 0);
        return !exhausted;
    }

    /** What has arrived after this line is {@code chars()} from here up to {@link #unreadEnd}. */
    int unreadStart() {
        return ending == -1 ? end : end + 1;
    }

    int unreadEnd() {
        return filled;
    }

    /** Passes over whole lines that the caller has read, up to the LF at this index. */
    void skip(int count, int lineFeed) {
        number += count;
        end = lineFeed;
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

    /** The line is {@code chars()} from {@link #start} up to {@link #end}. */
    char[] chars() {
        return buffer;
    }

    int start() {
        return start;
    }

    int end() {
        return end;
    }

    /** The line, with the character that ended it. */
    String text() {
        return new String(buffer, start, Math.min(end + 1, filled) - start);
    }

    long number() {
        return number;
    }

    int column(int index) {
        return Character.codePointCount(buffer, start, index - start) + 1;
    }

    BadInputException error(int index, Object found, Message expected) {
        return error(number, column(index), found, expected);
    }

    BadInputException error(long line, int column, Object found, Message expected) {
        return new BadInputException("input.error", source, line, column, found, expected);
    }
}
