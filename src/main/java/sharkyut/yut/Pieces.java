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

    /**
     * All ones if the piece may not take the roll, or need not: it is home, or blocked, or waits on the start behind
     * another piece, which would play the same. Otherwise 0. A mask, unlike a boolean, can be used without a branch.
     */
    int barred(int piece, int roll) {
        int from = square(piece);
        int home = from >> 5;
        int blocked = (int) ((position & TAKEN) >>> Track.landing(from, roll)) & 1;
        int waiting = piece == 0 ? 0 : ((from | square(piece - 1)) - 1) >>> 31;
        return -(home | blocked | waiting);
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
