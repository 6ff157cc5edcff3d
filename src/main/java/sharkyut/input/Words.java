package sharkyut.input;

import java.util.regex.Pattern;
import sharkyut.output.Printable;

/** The words of the current line, up to its comment, with the value of each that is a number. */
final class Words {
    static final long NOT_A_NUMBER = -1;

    /** Larger numbers stop here, so that none wraps round into a valid one. */
    private static final long HUGE = Long.MAX_VALUE / 16;

    private final Lines lines;
    private final long[] values;
    private final int[] starts;
    private int count;

    /** Words beyond the capacity are not kept. */
    Words(Lines lines, int capacity) {
        this.lines = lines;
        values = new long[capacity];
        starts = new int[capacity];
    }

    void split() {
        char[] chars = lines.chars();
        int end = lines.end();
        int found = 0;
        for (int i = lines.start(); i < end && chars[i] != '#' && found < values.length; ) {
            if (isSeparator(chars[i])) {
                i++;
                continue;
            }
            starts[found] = i;
            long value = 0;
            for (; i < end && chars[i] >= '0' && chars[i] <= '9'; i++) {
                value = value < HUGE ? value * 10 + (chars[i] - '0') : HUGE;
            }
            int wordEnd = wordEnd(i);
            values[found++] = wordEnd == i ? value : NOT_A_NUMBER;
            i = wordEnd;
        }
        count = found;
    }

    private int wordEnd(int from) {
        char[] chars = lines.chars();
        int i = from;
        while (i < lines.end() && !isSeparator(chars[i]) && chars[i] != '#') {
            i++;
        }
        return i;
    }

    private static boolean isSeparator(char c) {
        if (c == ' ' || (c >= '0' && c <= '9')) {
            return c == ' ';
        }
        // The last two are spaces of no width: web pages hold them, and so do files joined after their byte order mark.
        return "\t,;[]\u200B\uFEFF".indexOf(c) >= 0 || Character.isSpaceChar(c);
    }

    /**
     * Whether the line starts with a letter and holds at most one number. A '#' right before a digit does not hide the
     * numbers after it, or "Case #1: 1 2 3 ..." would lose its case in silence.
     */
    boolean isLabel() {
        if (values[0] != NOT_A_NUMBER || !Character.isLetter(Character.codePointAt(lines.chars(), starts[0]))) {
            return false;
        }
        String uncommented = lines.text().split("#(?!\\d)", 2)[0];
        return Pattern.compile("\\p{Nd}+").matcher(uncommented).results().count() <= 1;
    }

    int count() {
        return count;
    }

    long value(int word) {
        return values[word];
    }

    BadInputException unexpected(int word, String expected) {
        String text = new String(lines.chars(), starts[word], wordEnd(starts[word]) - starts[word]);
        boolean undecoded = text.indexOf('\uFFFD') >= 0 || text.indexOf('\0') >= 0;
        String found = Printable.quote(text) + (undecoded ? " (not UTF-8 text: save it as UTF-8)" : "");
        return lines.error(starts[word], found, expected);
    }
}
