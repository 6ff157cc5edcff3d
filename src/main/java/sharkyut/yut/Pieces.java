package sharkyut.yut;

import static sharkyut.yut.Track.START;

import sharkyut.puzzle.UndoStack;

/**
 * The four pieces, moved in place. They begin on the start. The whole position is one word, and so one undo entry:
 *
 * <pre>
 *   bits   63..56    55..48    47..40    39..32    31..0
 *        | piece 3 | piece 2 | piece 1 | piece 0 | one bit for each square that is taken |
 * </pre>
 *
 * The finish, square 32, has no bit and so is never taken. The start's bit means nothing, as no move ends there.
 */
final class Pieces {
    static final int COUNT = 4;

    private static final long TAKEN = 0xFFFF_FFFFL;
    private static final long AT_FINISH = 0x2020_2020L << 32; // the bit that only square 32 has, for each piece

    private final UndoStack undo = new UndoStack(Yut.ROLLS);
    private long position;

    /** A piece may not move if it is home, or would end on another. */
    boolean canMove(int piece, int roll) {
        int from = square(piece);
        return from != Track.FINISH && !isTaken(Track.landing(from, roll));
    }

    /** A piece on the start behind another is not tried, as it would play the same. */
    boolean isWorthTrying(int piece, int roll) {
        boolean waiting = square(piece) == START && piece > 0 && square(piece - 1) == START;
        return !waiting && canMove(piece, roll);
    }

    private boolean isTaken(int square) {
        return (position & TAKEN & 1L << square) != 0;
    }

    /** Moves a piece and returns the points it scores. */
    int move(int piece, int roll) {
        undo.push(position);
        int from = square(piece);
        int to = Track.landing(from, roll);
        position ^= (long) (from ^ to) << shift(piece);
        position ^= (1L << from | 1L << to) & TAKEN;
        return Track.points(to);
    }

    void undoMove() {
        position = undo.pop();
    }

    /** The position without regard to which piece is which: the taken squares, and how many pieces are home. */
    long layout() {
        return (position & TAKEN & ~(1L << START)) | (long) Long.bitCount(position & AT_FINISH) << 32;
    }

    int square(int piece) {
        return (int) (position >>> shift(piece)) & 0xFF;
    }

    private static int shift(int piece) {
        return 32 + 8 * piece;
    }
}
