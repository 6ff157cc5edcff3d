package sharkyut.input;

import static sharkyut.output.Message.message;

import sharkyut.output.Message;
import sharkyut.output.Printable;

/** The words of the current line, up to its comment, with the value of each that is a number. */
final class Words {
    static final long NOT_A_NUMBER = -1;

    /** Larger numbers stop here, so that none wraps round into a valid one. */
    private static final long HUGE = Long.MAX_VALUE / 16;

    /** The last two are spaces of no width: web pages hold them, and so do files joined after their byte order mark. */
    private static final String SEPARATORS = "\t,;\"<>“”，；\u200B\uFEFF";

    private final Lines lines;
    private final long[] values;
    private final int[] starts;
    private int count;
    private int end;

    /** Words beyond the capacity are not kept. */
    Words(Lines lines, int capacity) {
        this.lines = lines;
        values = new long[capacity];
        starts = new int[capacity];
    }

    /** Splits the line's first so many characters. Tells whether all the words are numbers. */
    boolean split(int length) {
        char[] chars = lines.chars();
        boolean numbers = true;
        end = lines.start() + length;
        count = 0;
        for (int i = lines.start(); i < end && !isComment(i) && count < values.length; ) {
            if (isSeparator(chars[i])) {
                i++;
                continue;
            }
            starts[count] = i;
            long value = 0;
            for (; i < end && digit(chars[i]) >= 0; i++) {
                value = value < HUGE ? value * 10 + digit(chars[i]) : HUGE;
            }
            int wordEnd = wordEnd(i);
            numbers &= wordEnd == i;
            values[count++] = wordEnd == i ? value : NOT_A_NUMBER;
            i = wordEnd;
        }
        return numbers;
    }

    private static int digit(char c) {
        return c >= '0' && c <= '9' ? c - '0' : c >= '０' && c <= '９' ? c - '０' : -1;
    }

    private int wordEnd(int from) {
        int i = from;
        while (i < end && !isSeparator(lines.chars()[i]) && !isComment(i)) {
            i++;
        }
        return i;
    }

    private boolean isComment(int index) {
        char[] chars = lines.chars();
        return chars[index] == '#' || (chars[index] == '/' && index + 1 < end && chars[index + 1] == '/');
    }

    private static boolean isSeparator(char c) {
        if (c == ' ' || (c >= '0' && c <= '9')) {
            return c == ' ';
        }
        int type = Character.getType(c);
        boolean bracket = type == Character.START_PUNCTUATION || type == Character.END_PUNCTUATION;
        return bracket || SEPARATORS.indexOf(c) >= 0 || Character.isSpaceChar(c);
    }

    int count() {
        return count;
    }

    long value(int word) {
        return values[word];
    }

    boolean isLoneNumber() {
        return count == 1 && values[0] != NOT_A_NUMBER;
    }

    /** The line from its first word on. */
    String text() {
        return new String(lines.chars(), starts[0], end - starts[0]);
    }

    BadInputException unexpected(int word, Message expected) {
        String text = new String(lines.chars(), starts[word], wordEnd(starts[word]) - starts[word]);
        boolean undecoded = text.indexOf('\uFFFD') >= 0 || text.indexOf('\0') >= 0;
        String found = Printable.quote(text);
        return lines.error(starts[word], undecoded ? message("found.undecoded", found) : found, expected);
    }
}
