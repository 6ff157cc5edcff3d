package sharkyut.yut.model;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntConsumer;

/**
 * The real board. Like many contest solutions it lays out four whole routes, so D25, D30, D35 and 40 have several
 * copies. A square is its place in {@link #NAMES}, and a set of squares is a mask.
 */
final class Routes {
    private static final String HOME = " D25 D30 D35 40 ";

    static final List<String> NAMES = List.of(("start 2 4 6 8 10 12 14 16 18 20 22 24 26 28 30 32 34 36 38 40 "
                    + ("A13 A16 A19" + HOME) + ("B22 B24" + HOME) + ("C28 C27 C26" + HOME) + "finish")
            .split(" "));
    static final int COUNT = NAMES.size();
    static final int START = 0;
    static final int FINISH = COUNT - 1;
    static final int NONE = -1;

    /** The first square of the ring, of each shortcut, and of what follows them. */
    static final int[] FIRSTS = {START, at("A13"), at("B22"), at("C28"), FINISH};

    static final int[] FORKS = {at("10"), at("20"), at("30")};

    static final int[] POINTS = new int[COUNT];
    static final int[] NEXT = new int[COUNT];
    static final int[] SHORTCUT = new int[COUNT];
    static final long[] COPIES = new long[COUNT];

    static {
        for (int square = 0; square < COUNT; square++) {
            String name = NAMES.get(square);
            POINTS[square] = Integer.parseInt("0" + name.replaceAll("\\D", ""));
            NEXT[square] = name.equals("40") || square == FINISH ? FINISH : square + 1;
            int fork = Arrays.binarySearch(FORKS, square);
            SHORTCUT[square] = fork < 0 ? NONE : FIRSTS[fork + 1];
            for (int other = 0; other < COUNT; other++) {
                COPIES[square] |= name.equals(NAMES.get(other)) ? 1L << other : 0;
            }
        }
    }

    private Routes() {}

    /** The first copy. */
    static int at(String name) {
        return NAMES.indexOf(name);
    }

    static void each(long squares, IntConsumer action) {
        for (long rest = squares; rest != 0; rest &= rest - 1) {
            action.accept(Long.numberOfTrailingZeros(rest));
        }
    }

    static long route(int route) {
        return (1L << FIRSTS[route + 1]) - (1L << FIRSTS[route]);
    }

    /** The copy of a square that lies on the same route as another, or else the first. */
    static int copyBeside(int other, int square) {
        for (int route = 0; route < 4; route++) {
            if ((route(route) >> other & 1) != 0 && (route(route) & COPIES[square]) != 0) {
                return Long.numberOfTrailingZeros(route(route) & COPIES[square]);
            }
        }
        return square;
    }
}
