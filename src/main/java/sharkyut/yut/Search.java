package sharkyut.yut;

import static sharkyut.yut.Yut.ROLLS;

import sharkyut.puzzle.Solution;
import sharkyut.puzzle.Solver;

/**
 * Finds the best total for ten rolls, by depth-first search on one set of pieces: move, recurse, undo. A node is one
 * position. Of the 4^10 lines it visits few: it tries the move with the highest {@link Bound ceiling} first, stops at
 * the first move whose ceiling cannot beat the best game so far, and skips a position it has {@link Seen} before.
 */
final class Search implements Solver {
    /** Replaces the gain of a piece that has been tried. It is below any real gain. */
    private static final int TRIED = Integer.MIN_VALUE;

    private final Pieces pieces = new Pieces();
    private final Bound bound = new Bound();
    private final Seen seen = new Seen();
    private final int[][] gainsByTurn = new int[ROLLS][Pieces.COUNT];
    private final Listener listener;
    private int[] rolls = {};
    private int best;
    private long nodes;
    private long cuts;

    Search(Listener listener) {
        this.listener = listener;
    }

    @Override
    public Solution solve(int[] numbers) {
        rolls = numbers;
        bound.load(rolls);

        best = 0;
        nodes = 0;
        cuts = 0;
        seen.clear();
        search(0, 0);
        return new Solution(best, nodes, cuts);
    }

    private void search(int turn, int score) {
        nodes++;
        if (turn == ROLLS) {
            best = score; // the last move's ceiling was exact, and it beat the best
            listener.raisedBest();
            return;
        }
        int unmoved = score + bound.ceiling(turn + 1, pieces);
        int[] gains = gains(turn);
        for (int piece = highest(gains); gains[piece] != TRIED; piece = highest(gains)) {
            int ceiling = unmoved + gains[piece];
            if (ceiling <= best) {
                cuts++; // the other pieces promise no more, so they are cut too
                listener.cutByBound(ceiling, best);
                return;
            }
            if (pieces.isWorthTrying(piece, rolls[turn])) {
                play(turn, piece, score);
            } else {
                listener.skipped(piece);
            }
            gains[piece] = TRIED;
        }
    }

    private void play(int turn, int piece, int scoreBefore) {
        int score = scoreBefore + pieces.move(piece, rolls[turn]);
        listener.moved(piece, score);
        int earlier = seen.arrive(turn, pieces.layout(), score);
        if (score > earlier) {
            search(turn + 1, score);
        } else {
            listener.cutAsSeen(earlier);
        }
        pieces.undoMove();
        listener.undid(piece, scoreBefore);
    }

    /** What each piece's move would add to the ceiling. */
    private int[] gains(int turn) {
        int[] gains = gainsByTurn[turn];
        for (int piece = 0; piece < Pieces.COUNT; piece++) {
            gains[piece] = bound.gain(turn, pieces.square(piece));
        }
        return gains;
    }

    private static int highest(int[] gains) {
        int highest = 0;
        int most = gains[0];
        for (int piece = 1; piece < Pieces.COUNT; piece++) {
            highest = gains[piece] >= most ? piece : highest;
            most = Math.max(most, gains[piece]);
        }
        return highest;
    }
}
