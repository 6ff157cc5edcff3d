package sharkyut.yut;

import static sharkyut.yut.Track.FINISH;
import static sharkyut.yut.Track.START;

import sharkyut.search.UndoStack;

/** The four pieces, moved in place. They begin on the start. */
final class Pieces {
    static final int COUNT = 4;

    /** As a mask, the squares that hold one piece at most. */
    private static final long EXCLUSIVE = ~(1L << START | 1L << FINISH);

    private final int[] squares = new int[COUNT];
    private final UndoStack undo = new UndoStack(Yut.ROLLS);
    private long occupied; // bit n is set while exclusive square n holds a piece

    /**
     * The pieces worth trying for a roll, one bit each: those that are not home and not blocked. Pieces that wait on
     * the start are interchangeable, so only the first of them is offered.
     */
    int candidates(int roll) {
        int[] landings = Track.landings(roll);
        long passedOver = 1L << FINISH;
        int candidates = 0;
        for (int piece = 0; piece < COUNT; piece++) {
            int from = squares[piece];
            long barred = (passedOver >>> from) | (occupied >>> landings[from]);
            candidates |= (int) (~barred & 1) << piece;
            passedOver |= 1L << from;
        }
        return candidates;
    }

    /** Moves a piece and returns the points it scores. An undo entry is the square it left above the piece. */
    int move(int piece, int roll) {
        int from = squares[piece];
        int to = Track.landings(roll)[from];
        undo.push(from << 2 | piece);
        place(piece, to);
        return Track.points(to);
    }

    void undoMove() {
        int entry = undo.pop();
        place(entry & 3, entry >> 2);
    }

    private void place(int piece, int square) {
        occupied ^= (1L << squares[piece] | 1L << square) & EXCLUSIVE;
        squares[piece] = square;
    }

    int square(int piece) {
        return squares[piece];
    }
}
