package sharkyut.reference;

import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Ways in which people search the yut games, on tables of their own. Each tells the totals that it holds. */
public final class YutSearches {
    public static final int FINISH = 32;

    // The ring is 0 to 20, A is 21 to 23, B 24 and 25, C 26 to 28, and D 29 to 31.
    public final int[] points = {
        0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38, 40, 13, 16, 19, 22, 24, 28, 27, 26,
        25, 30, 35, 0
    };
    public final int[] next = {
        1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 32, 22, 23, 29, 25, 29, 27, 28, 29, 30,
        31, 20, 32
    };

    /** Whether a piece on the first square blocks a move to the second. */
    public BiPredicate<Integer, Integer> blocks = (stands, to) -> to != FINISH && stands.equals(to);

    private final int[] rolls;
    private final IntConsumer held;
    private final int[] at = new int[4];
    private final Set<String> visited = new HashSet<>();
    private int best;

    public YutSearches(int[] rolls, IntConsumer held) {
        this.rolls = rolls;
        this.held = held;
    }

    private int landing(int piece, int turn) {
        int square = Map.of(5, 21, 10, 24, 15, 26).getOrDefault(at[piece], next[at[piece]]);
        for (int step = 1; step < rolls[turn]; step++) {
            square = next[square];
        }
        return square;
    }

    private boolean isBlocked(int piece, int to) {
        return IntStream.range(0, 4).anyMatch(other -> other != piece && blocks.test(at[other], to));
    }

    /** Depth first, with the habits that are named. */
    public void recurse(String habits, int turn, int total) {
        held.accept(total);
        best = Math.max(best, turn == 10 ? total : 0);
        boolean isCut = (habits.contains("bound") && total + 40 * (10 - turn) <= best)
                || (habits.contains("memo") && !visited.add(turn + " " + total + Arrays.toString(at)));
        for (int piece : turn == 10 || isCut ? List.<Integer>of() : order(habits, turn)) {
            int from = at[piece];
            int to = landing(piece, turn);
            if (!habits.contains("siblings")) {
                held.accept(total);
            }
            if (from == FINISH
                    ? habits.contains("finished-pass")
                    : isBlocked(piece, to) && habits.contains("blocked-pass")) {
                recurse(habits, turn + 1, total);
            } else if (from != FINISH && !isBlocked(piece, to)) {
                at[piece] = to;
                recurse(habits, turn + 1, total + points[to]);
                at[piece] = habits.contains("no-undo") ? to : from;
            } else if (habits.contains("adds-first")) {
                held.accept(total + points[to]);
            }
        }
    }

    private List<Integer> order(String habits, int turn) {
        Stream<Integer> pieces = Stream.of(0, 1, 2, 3)
                .limit(habits.contains("two-pieces") ? 2 : 4)
                .filter(piece -> !habits.contains("one-more") || piece == 0 || at[piece - 1] != 0);
        return habits.contains("best-first")
                ? pieces.sorted(Comparator.comparing(piece -> -points[landing(piece, turn)]))
                        .toList()
                : pieces.toList();
    }

    /** Every game from the start. One with a forbidden choice is broken off, unless a habit plays on. */
    public void replay(String habits) {
        int total = 0;
        for (int game = 0; game < 1 << 20; game++) {
            Arrays.fill(at, 0);
            total = habits.contains("no-reset") ? total : 0;
            for (int turn = 0; turn < 10; turn++) {
                int piece = game >> 2 * (habits.contains("first-fastest") ? turn : 9 - turn) & 3;
                int to = landing(piece, turn);
                boolean isForbidden = at[piece] == FINISH || isBlocked(piece, to);
                if (isForbidden && !habits.contains("plays-on")) {
                    break;
                }
                held.accept(total);
                total = isForbidden && habits.contains("zeroes") ? 0 : total;
                held.accept(total);
                at[piece] = isForbidden && habits.contains("stays") ? at[piece] : to;
                total += isForbidden && habits.contains("no-points") ? 0 : points[to];
                if (turn == 9) {
                    held.accept(total);
                }
            }
        }
    }

    /** The total of the game in which the lowest piece that may move always does. */
    public int firstGame() {
        int total = 0;
        for (int turn = 0; turn < 10; turn++) {
            int piece = 0;
            while (at[piece] == FINISH || isBlocked(piece, landing(piece, turn))) {
                piece++;
            }
            at[piece] = landing(piece, turn);
            total += points[at[piece]];
        }
        return total;
    }

    /** Adds up all of one piece's points before the next piece's. */
    public void pieceByPiece() {
        for (int game = 0; game < 1 << 20; game++) {
            int total = 0;
            held.accept(total);
            for (int piece = 0; piece < 4; piece++) {
                at[piece] = 0;
                for (int turn = 0; turn < 10; turn++) {
                    if ((game >> 2 * (9 - turn) & 3) == piece) {
                        at[piece] = landing(piece, turn);
                        total += points[at[piece]];
                        held.accept(total);
                    }
                }
            }
        }
    }
}
