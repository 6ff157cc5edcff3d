package sharkyut.yut;

/**
 * Up to four moves, the most promising first, packed into a long so that ordering them allocates nothing.
 *
 * <pre>
 *   list   | fourth | third | second | first |     16 bits each; 0 where there is no move
 *   move   | gain + BIAS (14 bits) | piece |       so a higher gain makes a larger number
 * </pre>
 */
final class Moves {
    static final long NONE = 0;

    /** More than any game scores, so that even a move that loses ground is a positive number. */
    private static final int BIAS = 1024;

    private Moves() {}

    static int of(int piece, int gain) {
        return (gain + BIAS) << 2 | piece;
    }

    /** A sorting network. It has no branch for the processor to mispredict, which is what makes sorting pay. */
    static long sorted(int a, int b, int c, int d) {
        int leftWinner = Math.max(a, b);
        int leftLoser = Math.min(a, b);
        int rightWinner = Math.max(c, d);
        int rightLoser = Math.min(c, d);
        int worseWinner = Math.min(leftWinner, rightWinner);
        int betterLoser = Math.max(leftLoser, rightLoser);
        return (long) Math.min(leftLoser, rightLoser) << 48
                | (long) Math.min(worseWinner, betterLoser) << 32
                | (long) Math.max(worseWinner, betterLoser) << 16
                | Math.max(leftWinner, rightWinner);
    }

    static int firstPiece(long moves) {
        return (int) moves & 3;
    }

    static int firstGain(long moves) {
        return (((int) moves & 0xFFFF) >> 2) - BIAS;
    }

    static long rest(long moves) {
        return moves >>> 16;
    }
}
