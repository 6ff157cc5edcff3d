package sharkyut.reference;

import java.util.List;
import java.util.stream.IntStream;

/**
 * The yut rules as open tables, so that a test can change one entry. The four routes are laid out whole, so D25, D30,
 * D35 and 40 have several copies, which block each other.
 */
public final class YutArrows {
    public static final int ILLEGAL = -1;

    private static final String ROUTES = "start 2 4 6 8 10 12 14 16 18 20 22 24 26 28 30 32 34 36 38 40"
            + " A13 A16 A19 D25 D30 D35 40 B22 B24 D25 D30 D35 40 C28 C27 C26 D25 D30 D35 40 finish";
    public static final List<String> NAMES = List.of(ROUTES.split(" "));
    public static final int FINISH = NAMES.size() - 1;

    public final int[] points = new int[NAMES.size()];
    public final int[] next = new int[NAMES.size()];
    public final int[] firstStep = new int[NAMES.size()];
    public final int[][] landing = new int[6][NAMES.size()];

    /** For each square, a mask of those whose pieces block it. */
    public final long[] blockers = new long[NAMES.size()];

    public int pieces = 4;

    public YutArrows() {
        for (int square = 0; square <= FINISH; square++) {
            String name = NAMES.get(square);
            points[square] = Integer.parseInt(0 + name.replaceAll("[^0-9]", ""));
            next[square] = name.equals("40") || square == FINISH ? FINISH : square + 1;
            firstStep[square] = next[square];
            blockers[square] = square == FINISH ? 0 : mask(name);
        }
        firstStep[NAMES.indexOf("10")] = NAMES.indexOf("A13");
        firstStep[NAMES.indexOf("20")] = NAMES.indexOf("B22");
        firstStep[NAMES.indexOf("30")] = NAMES.indexOf("C28");
        followArrows();
    }

    /** Brings the landings up to date with the arrows. */
    public void followArrows() {
        for (int square = 0; square <= FINISH; square++) {
            for (int roll = 1; roll <= 5; roll++) {
                landing[roll][square] = roll == 1 ? firstStep[square] : next[landing[roll - 1][square]];
            }
        }
    }

    public static List<Integer> copies(String name) {
        return IntStream.rangeClosed(0, FINISH)
                .filter(square -> NAMES.get(square).equals(name))
                .boxed()
                .toList();
    }

    public static long mask(String name) {
        return copies(name).stream().mapToLong(square -> 1L << square).sum();
    }

    /** The best total, by trying every game. */
    public int best(int[] rolls) {
        return best(rolls, new int[pieces], 0);
    }

    private int best(int[] rolls, int[] squares, int turn) {
        int best = turn == rolls.length ? 0 : Integer.MIN_VALUE / 2;
        for (int piece = 0; piece < pieces && turn < rolls.length; piece++) {
            int from = squares[piece];
            int to = target(squares, piece, rolls[turn]);
            if (to != ILLEGAL) {
                squares[piece] = to;
                best = Math.max(best, points[to] + best(rolls, squares, turn + 1));
                squares[piece] = from;
            }
            if (from == 0) {
                break;
            }
        }
        return best;
    }

    /** Where a piece would end, or ILLEGAL. */
    public int target(int[] squares, int piece, int roll) {
        int target = squares[piece] == FINISH ? ILLEGAL : landing[roll][squares[piece]];
        for (int other = 0; other < squares.length && target != ILLEGAL; other++) {
            if (other != piece && (blockers[target] >> squares[other] & 1) != 0) {
                target = ILLEGAL;
            }
        }
        return target;
    }
}
