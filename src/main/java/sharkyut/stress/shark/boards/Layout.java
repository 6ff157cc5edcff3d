package sharkyut.stress.shark.boards;

import static sharkyut.output.Message.message;
import static sharkyut.shark.game.Sea.CELLS;
import static sharkyut.shark.game.Sea.SIDE;

import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import sharkyut.output.Message;
import sharkyut.shark.game.SharkText;

/** A board as a program has it. A cell is one char: 16 times its fish plus any direction, and 0 with no fish. */
public record Layout(String cells) {
    /** What a program does with the number of a fish that is eaten. */
    public enum Style {
        CLEARS,
        KEEPS_UNDER_SHARK,
        KEEPS_AS_GHOST
    }

    /** A number outside 1 to 16 is no fish. A direction of 0 is none. */
    public static Layout of(IntUnaryOperator fishAt, IntUnaryOperator directionAt) {
        char[] cells = new char[CELLS];
        for (int cell = 0; cell < CELLS; cell++) {
            int fish = fishAt.applyAsInt(cell);
            cells[cell] = (char) (fish < 1 || fish > CELLS ? 0 : 16 * fish + directionAt.applyAsInt(cell));
        }
        return new Layout(new String(cells));
    }

    public static int transposed(int cell) {
        return cell % SIDE * SIDE + cell / SIDE;
    }

    public int fish(int cell) {
        return cells.charAt(cell) / 16;
    }

    public int direction(int cell) {
        return cells.charAt(cell) % 16;
    }

    /** The cells in which the two differ. */
    public int[] differences(Layout other) {
        return IntStream.range(0, CELLS)
                .filter(cell -> cells.charAt(cell) != other.cells.charAt(cell))
                .toArray();
    }

    /** Whether the two boards differ in so few cells that one move could make the difference. */
    public boolean isNear(Layout other) {
        return differences(other).length <= 2;
    }

    /** How unlike two boards are. A fish that only one of them has counts for more than one that has merely moved. */
    public int distance(Layout other) {
        return differences(other).length + 2 * Integer.bitCount(living() ^ other.living());
    }

    /** Returns a mask with one bit for each fish on the board. */
    public int living() {
        return cells.chars().map(cell -> 1 << (cell / 16)).reduce(0, (some, more) -> some | more) & ~1;
    }

    public List<Integer> cellsOf(int fish) {
        return IntStream.range(0, CELLS)
                .filter(cell -> fish(cell) == fish)
                .boxed()
                .toList();
    }

    /** Counts the extra copies of fish: a fish that is on two cells counts as one. */
    public int doubled() {
        return (int) cells.chars().filter(cell -> cell != 0).count() - Integer.bitCount(living());
    }

    public Message place(int fish) {
        return cellsOf(fish).isEmpty()
                ? message("watch.eaten")
                : message("watch.at", SharkText.place(cells.indexOf(16 * fish)));
    }

    /** Whether just the contents of two cells have changed places, as in a fish's move. */
    public boolean isOneSwapFrom(Layout other) {
        int[] two = differences(other);
        return two.length == 2 && fish(two[0]) == other.fish(two[1]) && fish(two[1]) == other.fish(two[0]);
    }
}
