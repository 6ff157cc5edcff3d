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
    private final Pieces pieces = new Pieces();
    private final Bound bound = new Bound();
    private final Seen seen = new Seen();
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
        for (long moves = rankedMoves(turn); moves != Moves.NONE; moves = Moves.rest(moves)) {
            if (unmoved + Moves.firstGain(moves) <= best) {
                cuts++; // and the moves after this one promise no more
                return;
            }
            int points = pieces.move(Moves.firstPiece(moves), rolls[turn]);
            if (seen.improves(turn, pieces.layout(), score + points)) {
                search(turn + 1, score + points);
            }
            pieces.undoMove();
        }
    }

    private long rankedMoves(int turn) {
        return Moves.sorted(moveOf(0, turn), moveOf(1, turn), moveOf(2, turn), moveOf(3, turn));
    }

    private int moveOf(int piece, int turn) {
        return Moves.of(piece, bound.gain(turn, pieces.square(piece))) & ~pieces.barred(piece, rolls[turn]);
    }
}
