package sharkyut.shark;

import static sharkyut.shark.Grid.CELLS;

import sharkyut.search.UndoStack;

/**
 * The fish and the shark, changed in place. Each move stands beside its undo; undo them in reverse order.
 *
 * <p>An eaten fish keeps its cell and direction, and those are just what the shark takes over. So the shark needs no
 * state of its own: it is the fish eaten last.
 */
final class Board {
    static final int NO_FISH = 0;
    private static final int FISH = CELLS;

    private final int[] fishAt = new int[CELLS];
    // By fish number. Slot NO_FISH is scratch, so that swimming into an empty cell is a swap like any other.
    private final int[] cellOf = new int[FISH + 1];
    private final int[] directionOf = new int[FISH + 1];
    private final UndoStack undo = new UndoStack(FISH * (FISH + 1) / 2);

    private int living; // bit n is set while fish n lives
    private int livingTotal;
    private int lastEaten;

    /** Sets up a case, before the first meal. All earlier moves must have been undone. */
    void load(int[] numbers) {
        for (int cell = 0; cell < CELLS; cell++) {
            int fish = numbers[2 * cell];
            place(fish, cell);
            directionOf[fish] = numbers[2 * cell + 1] - 1;
        }
        living = ((1 << FISH) - 1) << 1;
        livingTotal = FISH * (FISH + 1) / 2;
    }

    /** Moves the shark to a cell and returns the number of the fish it eats there. */
    int eat(int cell) {
        undo.push(lastEaten);
        lastEaten = fishAt[cell];
        fishAt[cell] = NO_FISH;
        living ^= 1 << lastEaten;
        livingTotal -= lastEaten;
        return lastEaten;
    }

    void undoEat() {
        livingTotal += lastEaten;
        living ^= 1 << lastEaten;
        fishAt[sharkCell()] = lastEaten;
        lastEaten = undo.pop();
    }

    /** Moves every living fish, lowest number first. An undo entry is the fish above its old pose. */
    void swim() {
        byte[] swims = Grid.swims(sharkCell());
        for (int waiting = living; waiting != 0; waiting &= waiting - 1) {
            int fish = Integer.numberOfTrailingZeros(waiting);
            int pose = Grid.pose(cellOf[fish], directionOf[fish]);
            undo.push(fish << 8 | pose);
            swap(fish, swims[pose]);
        }
    }

    void undoSwim() {
        for (int left = Integer.bitCount(living); left > 0; left--) {
            int entry = undo.pop();
            swap(entry >> 8, entry & 0xFF);
        }
    }

    /** Gives a fish a new pose. Whatever was in that cell goes where the fish came from. */
    private void swap(int fish, int pose) {
        int target = Grid.cell(pose);
        place(fishAt[target], cellOf[fish]);
        place(fish, target);
        directionOf[fish] = Grid.direction(pose);
    }

    private void place(int fish, int cell) {
        fishAt[cell] = fish;
        cellOf[fish] = cell;
    }

    /** The cell after this one in the shark's direction, or {@link Grid#WALL}. */
    int beyond(int cell) {
        return Grid.ahead(cell, directionOf[lastEaten]);
    }

    int sharkCell() {
        return cellOf[lastEaten];
    }

    int fishAt(int cell) {
        return fishAt[cell];
    }

    int directionOf(int fish) {
        return directionOf[fish];
    }

    /** The sum of the numbers of the living fish. */
    int livingTotal() {
        return livingTotal;
    }
}
