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
    /** The gain of a piece that cannot move, or has been tried. */
    private static final int NO_MOVE = Integer.MIN_VALUE;

    private final Pieces pieces = new Pieces();
    private final Bound bound = new Bound();
    private final Seen seen = new Seen();
    private final int[][] gainsByTurn = new int[ROLLS][Pieces.COUNT];
    private int[] rolls = {};
    private int best;
    private long nodes;
    private long cuts;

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
            return;
        }
        int unmoved = score + bound.ceiling(turn + 1, pieces);
        int[] gains = gains(turn);
        for (int piece = highest(gains); gains[piece] != NO_MOVE; piece = highest(gains)) {
            if (unmoved + gains[piece] <= best) {
                cuts++; // and the other pieces promise no more
                return;
            }
            int points = pieces.move(piece, rolls[turn]);
            if (seen.improves(turn, pieces.layout(), score + points)) {
                search(turn + 1, score + points);
            }
            pieces.undoMove();
            gains[piece] = NO_MOVE;
        }
    }

    /** What each piece's move would add to the ceiling. */
    private int[] gains(int turn) {
        int[] gains = gainsByTurn[turn];
        for (int piece = 0; piece < Pieces.COUNT; piece++) {
            gains[piece] = pieces.isWorthTrying(piece, rolls[turn]) ? bound.gain(turn, pieces.square(piece)) : NO_MOVE;
        }
        return gains;
    }

    private static int highest(int[] gains) {
        int highest = 0;
        for (int piece = 1; piece < Pieces.COUNT; piece++) {
            if (gains[piece] >= gains[highest]) {
                highest = piece;
            }
        }
        return highest;
    }
}
