package sharkyut.yut.game;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/**
 * The real board, as contest solutions store it. It lays out four whole routes, so D25, D30, D35 and 40 have several
 * copies. A piece's index runs on past 40, so each route ends in five copies of the finish. A square is its place in
 * {@link #NAMES}, and a set of squares is a mask.
 */
@SuppressWarnings("MutablePublicArray") // nothing writes to them, and the rules work on copies
public final class Routes {
    public static final int HIGHEST_ROLL = 5;

    private static final String END = " 40" + " finish".repeat(HIGHEST_ROLL) + " ";
    private static final String HOME = " D25 D30 D35" + END;

    public static final List<String> NAMES = List.of(("start 2 4 6 8 10 12 14 16 18 20 22 24 26 28 30 32 34 36 38" + END
                    + ("A13 A16 A19" + HOME) + ("B22 B24" + HOME) + ("C28 C27 C26" + HOME))
            .split(" "));

    public static final int COUNT = NAMES.size();
    public static final int START = 0;
    public static final int NONE = -1;

    /** The first squares of the ring and of each shortcut, and then the end of the list. */
    private static final int[] FIRSTS = {START, at("A13"), at("B22"), at("C28"), COUNT};

    public static final int[] FORKS = {at("10"), at("20"), at("30")};
    public static final int[] POINTS = new int[COUNT];
    public static final int[] NEXT = new int[COUNT];
    public static final int[] SHORTCUT = new int[COUNT];
    public static final long[] COPIES = new long[COUNT];

    static {
        for (int square = 0; square < COUNT; square++) {
            String name = NAMES.get(square);
            POINTS[square] = Integer.parseInt("0" + name.replaceAll("\\D", ""));
            NEXT[square] = Arrays.binarySearch(FIRSTS, square + 1) >= 0 ? square : square + 1;
            int fork = Arrays.binarySearch(FORKS, square);
            SHORTCUT[square] = fork < 0 ? NONE : FIRSTS[fork + 1];
            for (int other = 0; other < COUNT; other++) {
                COPIES[square] |= name.equals(NAMES.get(other)) ? 1L << other : 0;
            }
        }
    }

    public static final long FINISH = copies("finish");
    public static final long SHARED = copies("D25") | copies("D30") | copies("D35") | copies("40");

    private Routes() {}

    /** The first copy of the square with this name. */
    public static int at(String name) {
        return NAMES.indexOf(name);
    }

    public static long copies(String name) {
        return COPIES[at(name)];
    }

    public static boolean has(long squares, int square) {
        return (squares >> square & 1) != 0;
    }

    public static boolean isScoring(int square) {
        return square != START && !has(FINISH, square);
    }

    public static void each(long squares, IntConsumer action) {
        for (long rest = squares; rest != 0; rest &= rest - 1) {
            action.accept(Long.numberOfTrailingZeros(rest));
        }
    }

    /** Turns a mask of routes into a mask of their squares. The ring is the lowest bit of the routes. */
    public static long on(int routes) {
        return IntStream.range(0, 4)
                .filter(route -> has(routes, route))
                .mapToLong(route -> (1L << FIRSTS[route + 1]) - (1L << FIRSTS[route]))
                .sum();
    }

    /** The copies of the finish that lie this many steps past 40. */
    public static long past40(int steps) {
        return copies("40") << steps;
    }

    /** The copy of a square that lies on the same route as another, or else the first. */
    public static int copyBeside(int other, int square) {
        for (int route = 0; route < 4; route++) {
            long both = on(1 << route) & COPIES[square];
            if (has(on(1 << route), other) && both != 0) {
                return Long.numberOfTrailingZeros(both);
            }
        }
        return square;
    }
}
