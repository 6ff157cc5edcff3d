package sharkyut.shark;

/**
 * An array of sixteen values from 0 to 15, held in one long, so that it fits a register or one undo entry.
 *
 * <pre>
 *   bits   63..60       7..4  3..0
 *          | [15] | … | [1] | [0] |
 * </pre>
 */
final class Nibbles {
    private Nibbles() {}

    static int get(long array, int index) {
        return (int) (array >>> (4 * index)) & 15;
    }

    /** Changes an element from its present value, which the caller always knows, to a new one. */
    static long replace(long array, int index, int old, int value) {
        return array ^ (long) (old ^ value) << (4 * index);
    }
}
