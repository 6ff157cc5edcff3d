package sharkyut.shark.compare;

import static sharkyut.shark.model.Sea.CELLS;
import static sharkyut.shark.model.Sea.SIDE;

import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** A board as a program has it. A cell is one char: 16 times its fish plus any direction, and 0 with no fish. */
record Layout(String cells) {
    /** What a program does with the number of a fish that is eaten. */
    enum Style {
        CLEARS,
        KEEPS_UNDER_SHARK,
        KEEPS_AS_GHOST
    }

    /** Stands for any printed direction outside 1 to 8. */
    static final int NO_DIRECTION = 15;

    /** A number outside 1 to 16 is no fish. A direction of 0 is none. */
    static Layout of(IntUnaryOperator fishAt, IntUnaryOperator directionAt) {
        char[] cells = new char[CELLS];
        for (int cell = 0; cell < CELLS; cell++) {
            int fish = fishAt.applyAsInt(cell);
            cells[cell] = (char) (fish < 1 || fish > CELLS ? 0 : 16 * fish + directionAt.applyAsInt(cell));
        }
        return new Layout(new String(cells));
    }

    static int transposed(int cell) {
        return cell % SIDE * SIDE + cell / SIDE;
    }

    int fish(int cell) {
        return cells.charAt(cell) / 16;
    }

    int direction(int cell) {
        return cells.charAt(cell) % 16;
    }

    /** The cells in which the two differ, a bit each. */
    int differences(Layout other) {
        int differences = 0;
        for (int cell = 0; cell < CELLS; cell++) {
            differences |= cells.charAt(cell) == other.cells.charAt(cell) ? 0 : 1 << cell;
        }
        return differences;
    }

    int distance(Layout other) {
        return Integer.bitCount(differences(other));
    }

    /** One bit for each fish that it shows. */
    int living() {
        int living = 0;
        for (int cell = 0; cell < CELLS; cell++) {
            living |= 1 << fish(cell);
        }
        return living & ~1;
    }

    int[] cellsOf(int fish) {
        return IntStream.range(0, CELLS).filter(cell -> fish(cell) == fish).toArray();
    }

    /**
     * What stands in the two cells, the lower number first, if just their contents have changed places. Else nothing.
     */
    int[] exchanged(Layout other) {
        int differences = differences(other);
        return Integer.bitCount(differences) == 2
                        && living() == other.living()
                        && cellsOf(0).length == other.cellsOf(0).length
                ? IntStream.range(0, CELLS)
                        .filter(cell -> (differences >> cell & 1) != 0)
                        .map(this::fish)
                        .sorted()
                        .toArray()
                : new int[0];
    }
}
