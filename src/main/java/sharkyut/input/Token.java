package sharkyut.input;

import java.util.ArrayList;
import java.util.List;

/**
 * A run of digits, a run of letters, or any other one character but a space. Cases and debug output are both read from
 * these.
 *
 * @param start its index in the line
 */
public record Token(int start, int end, long value) {
    static final long NOT_A_NUMBER = -1;

    /** Larger numbers stop here, so that none wraps round into a valid one. */
    private static final long HUGE = Long.MAX_VALUE / 16;

    public static List<Token> in(String line) {
        List<Token> tokens = new ArrayList<>();
        for (int at = 0; at < line.length(); ) {
            int start = at;
            char first = line.charAt(at++);
            long value = digit(first);
            for (; value >= 0 && at < line.length() && digit(line.charAt(at)) >= 0; at++) {
                value = Math.min(HUGE, value * 10 + digit(line.charAt(at)));
            }
            while (Character.isLetter(first) && at < line.length() && Character.isLetter(line.charAt(at))) {
                at++;
            }
            if (first != ' ') {
                tokens.add(new Token(start, at, value));
            }
        }
        return tokens;
    }

    private static long digit(char c) {
        return c >= '0' && c <= '9' ? c - '0' : c >= '０' && c <= '９' ? c - '０' : NOT_A_NUMBER;
    }

    public boolean isNumber() {
        return value != NOT_A_NUMBER;
    }
}
