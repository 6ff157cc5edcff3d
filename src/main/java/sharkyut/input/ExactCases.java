package sharkyut.input;

import org.jspecify.annotations.Nullable;

/**
 * The fast lane of a batch: reads a whole case in one pass, if it is valid and in the judge's exact form, or that with
 * CRLF. It explains nothing. Whatever it turns down is read again the general way.
 */
final class ExactCases {
    private final boolean takesCrLf;
    private final int rows;
    private final int[] maxima;
    private final char[] separators;
    private final long[] distinct; // all ones where a value may not come again
    private int distinctCount;

    ExactCases(Format format, boolean takesCrLf) {
        this.takesCrLf = takesCrLf;
        rows = format.rows();
        maxima = new int[format.size()];
        separators = new char[maxima.length];
        distinct = new long[maxima.length];
        for (int i = 0; i < maxima.length; i++) {
            maxima[i] = format.field(i).max();
            separators[i] = format.separatorAfter(i);
            if (format.field(i).distinct()) {
                distinct[i] = -1;
                distinctCount++;
            }
        }
    }

    /** Whether a number has one digit or two is a coin toss, so arithmetic settles it and not a branch. */
    int @Nullable [] read(Lines lines) {
        char[] chars = lines.buffer;
        int at = lines.nextStart();
        if (lines.filled - at < 3 * maxima.length + rows) {
            return null;
        }
        int[] numbers = new int[maxima.length];
        long used = 0;
        for (int i = 0; i < numbers.length; i++) {
            int first = chars[at] - '0';
            int second = chars[at + 1] - '0';
            int oneDigit = second >> 31; // all ones for a space or LF
            int value = first + ((9 * first + second) & ~oneDigit);
            at += 3 + oneDigit;
            if (chars[at - 1] == '\r' && takesCrLf && separators[i] == '\n') {
                at++;
            }
            if (first < 1 || first > 9 || second > 9 || value > maxima[i] || chars[at - 1] != separators[i]) {
                return null;
            }
            used |= (1L << value) & distinct[i];
            numbers[i] = value;
        }
        if (Long.bitCount(used) != distinctCount) {
            return null;
        }
        lines.skip(rows, at);
        return numbers;
    }
}
