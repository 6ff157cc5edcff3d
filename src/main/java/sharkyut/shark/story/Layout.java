package sharkyut.shark.story;

import static sharkyut.shark.model.Sea.CELLS;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import sharkyut.shark.model.Meal;
import sharkyut.shark.model.Sea;

/** A board as it was printed, or would be. A cell is 16 times its fish plus its direction, and 0 with no fish. */
final class Layout {
    /** Stands for any printed direction outside 1 to 8. */
    static final int NO_DIRECTION = 15;

    private final int[] cells;

    Layout(int[] cells) {
        this.cells = cells;
    }

    /** The shark's cell may go on showing the fish that was eaten there. */
    static Layout of(Sea sea, Meal meal, boolean showsEaten, boolean directions) {
        int[] cells = new int[CELLS];
        for (int cell = 0; cell < CELLS; cell++) {
            Sea shown = cell == meal.cell() ? meal.before() : sea;
            int fish = cell == meal.cell() && !showsEaten ? 0 : shown.fish(cell);
            cells[cell] = fish == 0 ? 0 : 16 * fish + (directions ? shown.direction(cell) : 0);
        }
        return new Layout(cells);
    }

    int fish(int cell) {
        return cells[cell] / 16;
    }

    int direction(int cell) {
        return cells[cell] % 16;
    }

    boolean differsAt(int cell, Layout other) {
        return cells[cell] != other.cells[cell];
    }

    int distance(Layout other) {
        int distance = 0;
        for (int cell = 0; cell < CELLS; cell++) {
            distance += differsAt(cell, other) ? 1 : 0;
        }
        return distance;
    }

    int cellsWithFish() {
        int count = 0;
        for (int cell : cells) {
            count += cell == 0 ? 0 : 1;
        }
        return count;
    }

    /** One bit for each fish that it shows. */
    int living() {
        int living = 0;
        for (int cell = 0; cell < CELLS; cell++) {
            living |= 1 << fish(cell);
        }
        return living & ~1;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Layout layout && Arrays.equals(cells, layout.cells);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(cells);
    }
}
