package sharkyut.yut;

import static sharkyut.yut.Yut.ROLLS;

import sharkyut.puzzle.Solution;
import sharkyut.puzzle.Solver;

/**
 * Finds the best total for ten rolls, by depth-first search on one set of pieces: move, recurse, undo. A node is one
 * position. Of the 4^10 lines it visits few, because it tries the move with the highest {@link Bound ceiling} first and
 * stops at the first move whose ceiling cannot beat the best game so far.
 */
final class Search implements Solver {
    private final Pieces pieces = new Pieces();
    private final Bound bound = new Bound();
    private int[] rolls = {};
    private int best;
    private long nodes;
    private long cuts;

    @Override
    public Solution solve(int[] numbers) {
        rolls = numbers;
        bound.load(rolls);
        return solveFrom(0);
    }

    /** The most that the pieces, as they stand, can score with the last solved case's rolls from this turn on. */
    Solution solveFrom(int turn) {
        best = 0;
        nodes = 0;
        cuts = 0;
        search(turn, 0);
        return new Solution(best, nodes, cuts);
    }

    private void search(int turn, int score) {
        nodes++;
        if (turn == ROLLS) {
            best = score; // the last move's ceiling was exact, and it beat the best
            return;
        }
        for (long moves = rankedMoves(turn); moves != Moves.NONE; moves = Moves.rest(moves)) {
            if (score + Moves.firstCeiling(moves) <= best) {
                cuts++; // and the moves after this one promise no more
                return;
            }
            int points = pieces.move(Moves.firstPiece(moves), rolls[turn]);
            search(turn + 1, score + points);
            pieces.undoMove();
        }
    }

    /** The moves of this turn, each with a ceiling on its own points plus all that can follow. */
    long rankedMoves(int turn) {
        int candidates = pieces.candidates(rolls[turn]);
        int unmoved = bound.ceiling(turn + 1, pieces);
        return Moves.sorted(
                Moves.of(0, unmoved + gain(turn, 0), candidates),
                Moves.of(1, unmoved + gain(turn, 1), candidates),
                Moves.of(2, unmoved + gain(turn, 2), candidates),
                Moves.of(3, unmoved + gain(turn, 3), candidates));
    }

    private int gain(int turn, int piece) {
        int from = pieces.square(piece);
        return bound.gain(turn + 1, from, Track.landings(rolls[turn])[from]);
    }

    Pieces pieces() {
        return pieces;
    }
}
