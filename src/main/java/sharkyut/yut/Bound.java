package sharkyut.yut;

import static sharkyut.yut.Track.FINISH;
import static sharkyut.yut.Track.SQUARES;
import static sharkyut.yut.Track.START;
import static sharkyut.yut.Yut.ROLLS;

/**
 * A ceiling on the points still to be scored.
 *
 * <p>Sell the rolls to the pieces at a fixed price. Every roll is used exactly once, so the points of any real game are
 * the price of all its rolls plus each piece's profit: what it scored, less what it paid. Now let each piece play
 * alone, never blocked, buying whichever rolls it likes. It could still do just what it did in the real game, so its
 * best lone profit is no less than its real one. Therefore
 *
 * <pre>  points left  ≤  price × rolls left  +  the four best lone profits.</pre>
 *
 * That holds for any price. The price only decides how tight the ceiling is.
 */
final class Bound {
    /** Of all whole prices, this one visits the fewest nodes on random rolls. */
    private static final int PRICE = 26;

    // Both are indexed by turn and square, and both are 0 on the finish.
    private final int[][] profits = new int[ROLLS + 1][SQUARES];
    private final int[][] gains = new int[ROLLS][SQUARES];

    /** Works back from the last turn: a lone piece buys a roll if it gains more by it than the price. */
    void load(int[] rolls) {
        for (int turn = ROLLS - 1; turn >= 0; turn--) {
            int roll = rolls[turn];
            int[] later = profits[turn + 1];
            for (int from = START; from < FINISH; from++) {
                int to = Track.landing(from, roll);
                int moving = Track.points(to) + later[to];
                gains[turn][from] = moving - later[from];
                profits[turn][from] = Math.max(later[from], moving - PRICE);
            }
        }
    }

    /** Gives the most that the rolls from this turn on could still score. After the last turn it is exactly 0. */
    int ceiling(int turn, Pieces pieces) {
        int ceiling = PRICE * (ROLLS - turn);
        for (int piece = 0; piece < Pieces.COUNT; piece++) {
            ceiling += profits[turn][pieces.square(piece)];
        }
        return ceiling;
    }

    /** What moving from a square adds to the next turn's ceiling: the points, and the change in the piece's profit. */
    int gain(int turn, int from) {
        return gains[turn][from];
    }
}
