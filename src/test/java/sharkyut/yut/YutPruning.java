package sharkyut.yut;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import sharkyut.reference.YutReference;

/** Counts the nodes of the yut search with only its first so many pruning rules. */
public final class YutPruning {
    public enum Rules {
        NONE,
        PIECE_SYMMETRY,
        BOUND_OF_40_A_ROLL,
        PRICED_BOUND,
        BEST_MOVE_FIRST,
        POSITIONS_SEEN
    }

    private final Pieces pieces = new Pieces();
    private final Bound bound = new Bound();
    private final Seen seen = new Seen();
    private final Rules last;
    private final int[] rolls;
    private int best;

    private YutPruning(Rules last, int[] rolls) {
        this.last = last;
        this.rolls = rolls;
        bound.load(rolls);
        seen.clear();
    }

    public static long nodes(Rules last, int[] rolls) {
        return last == Rules.NONE ? YutReference.start(rolls).nodes() : new YutPruning(last, rolls).nodes(0, 0);
    }

    private long nodes(int turn, int scoreBefore) {
        best = Math.max(best, turn == 10 ? scoreBefore : 0);
        long nodes = 1;
        for (int piece : turn == 10 ? List.<Integer>of() : moves(turn)) {
            if (last == Rules.BOUND_OF_40_A_ROLL && scoreBefore + 40 * (10 - turn) <= best) {
                break;
            }
            int score = scoreBefore + pieces.move(piece, rolls[turn]);
            if ((!has(Rules.PRICED_BOUND) || score + bound.ceiling(turn + 1, pieces) > best)
                    && (!has(Rules.POSITIONS_SEEN) || score > seen.arrive(turn, pieces.layout(), score))) {
                nodes += nodes(turn + 1, score);
            }
            pieces.undoMove();
        }
        return nodes;
    }

    private List<Integer> moves(int turn) {
        return IntStream.range(0, 4)
                .filter(piece -> pieces.isWorthTrying(piece, rolls[turn]))
                .boxed()
                .sorted(Comparator.comparing(piece ->
                        has(Rules.BEST_MOVE_FIRST) ? -(4 * bound.gain(turn, pieces.square(piece)) + piece) : piece))
                .toList();
    }

    private boolean has(Rules rule) {
        return last.compareTo(rule) >= 0;
    }
}
