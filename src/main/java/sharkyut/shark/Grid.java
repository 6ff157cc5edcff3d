package sharkyut.shark;

/**
 * The geometry of the board, worked out once.
 *
 * <pre>
 *   cells    0  1  2  3      directions    1 0 7
 *            4  5  6  7                    2 . 6
 *            8  9 10 11                    3 4 5
 *           12 13 14 15
 * </pre>
 */
final class Grid {
    static final int SIDE = 4;
    static final int CELLS = SIDE * SIDE;
    static final int DIRECTIONS = 8;
    static final int WALL = -1;

    private static final int[] ROW_STEP = {-1, -1, 0, 1, 1, 1, 0, -1};
    private static final int[] COLUMN_STEP = {0, -1, -1, -1, 0, 1, 1, 1};

    private static final byte[] AHEAD = new byte[CELLS * DIRECTIONS];
    private static final byte[][] SWIMS = new byte[CELLS][CELLS * DIRECTIONS];

    static {
        for (int pose = 0; pose < AHEAD.length; pose++) {
            int row = cell(pose) / SIDE + ROW_STEP[direction(pose)];
            int column = cell(pose) % SIDE + COLUMN_STEP[direction(pose)];
            boolean inside = row >= 0 && row < SIDE && column >= 0 && column < SIDE;
            AHEAD[pose] = (byte) (inside ? row * SIDE + column : WALL);
        }
        for (int shark = 0; shark < CELLS; shark++) {
            for (int pose = 0; pose < AHEAD.length; pose++) {
                SWIMS[shark][pose] = (byte) swim(pose, shark);
            }
        }
    }

    private Grid() {}

    /** A cell and a direction in seven bits: {@code ccccddd}. */
    static int pose(int cell, int direction) {
        return cell << 3 | direction;
    }

    static int cell(int pose) {
        return pose >> 3;
    }

    static int direction(int pose) {
        return pose & 7;
    }

    /** The next cell in a direction, or {@link #WALL}. */
    static int ahead(int cell, int direction) {
        return AHEAD[pose(cell, direction)];
    }

    /** Gives each fish's pose after its move, indexed by its pose before, while the shark is on this cell. */
    static byte[] swims(int shark) {
        return SWIMS[shark];
    }

    /** The turning always ends: even a corner has three neighbours, and the shark takes only one. */
    private static int swim(int pose, int shark) {
        int direction = direction(pose);
        int target = AHEAD[pose];
        while (target == WALL || target == shark) {
            direction = (direction + 1) % DIRECTIONS;
            target = ahead(cell(pose), direction);
        }
        return pose(target, direction);
    }
}
