package sharkyut.shark;

import static sharkyut.shark.Grid.CELLS;
import static sharkyut.shark.Nibbles.get;
import static sharkyut.shark.Nibbles.replace;

import sharkyut.puzzle.UndoStack;

/**
 * The fish and the shark, changed in place. Each move stands beside its undo; undo them in reverse order.
 *
 * <p>An eaten fish stays on the board as a ghost that never swims. So an empty cell is a cell with a ghost, and moving
 * into it is a swap like any other. The shark needs no state of its own either: it has the cell and the direction of
 * the latest ghost. In here a fish is its number less one.
 */
final class Board {
    private static final int FISH = CELLS;
    private static final int PERFECT_SCORE = FISH * (FISH + 1) / 2;

    private final UndoStack undo = new UndoStack(4 * FISH); // a meal takes one entry, and the swim after it three

    // Each of these three longs is an array of sixteen small numbers: see Nibbles.
    private long fishByCell;
    private long cellByFish;
    private long directionByFish;

    private int living; // bit n is set while fish n is alive
    private int lastEaten;

    /** Sets up a case, before the first meal. All earlier moves must have been undone. */
    void load(int[] numbers) {
        fishByCell = 0;
        cellByFish = 0;
        directionByFish = 0;
        for (int cell = 0; cell < CELLS; cell++) {
            int fish = numbers[2 * cell] - 1;
            fishByCell = replace(fishByCell, cell, 0, fish);
            cellByFish = replace(cellByFish, fish, 0, cell);
            directionByFish = replace(directionByFish, fish, 0, numbers[2 * cell + 1] - 1);
        }
        living = (1 << FISH) - 1;
    }

    /** Moves the shark to a cell and returns the number of the fish it eats there. */
    int eat(int cell) {
        undo.push(lastEaten);
        lastEaten = get(fishByCell, cell);
        living ^= 1 << lastEaten;
        return lastEaten + 1;
    }

    void undoEat() {
        living ^= 1 << lastEaten;
        lastEaten = (int) undo.pop();
    }

    /** Moves every living fish, lowest number first. A fish that turns forgets its old direction, so all is saved. */
    void swim() {
        undo.push(fishByCell);
        undo.push(cellByFish);
        undo.push(directionByFish);
        long fishes = fishByCell;
        long cells = cellByFish;
        long directions = directionByFish;
        byte[] swims = Grid.swims(sharkCell());
        for (int waiting = living; waiting != 0; waiting &= waiting - 1) {
            int fish = Integer.numberOfTrailingZeros(waiting);
            int from = get(cells, fish);
            int direction = get(directions, fish);
            int pose = swims[Grid.pose(from, direction)];
            int to = Grid.cell(pose);
            int other = get(fishes, to);
            directions = replace(directions, fish, direction, Grid.direction(pose));
            fishes = replace(replace(fishes, from, fish, other), to, other, fish);
            cells = replace(replace(cells, fish, from, to), other, to, from);
        }
        fishByCell = fishes;
        cellByFish = cells;
        directionByFish = directions;
    }

    void undoSwim() {
        directionByFish = undo.pop();
        cellByFish = undo.pop();
        fishByCell = undo.pop();
    }

    /** The cell after this one in the shark's direction, or {@link Grid#WALL}. */
    int beyond(int cell) {
        return Grid.ahead(cell, sharkDirection());
    }

    boolean hasFish(int cell) {
        return (living & 1 << get(fishByCell, cell)) != 0;
    }

    /** The number of the fish on a cell that has one. */
    int fish(int cell) {
        return get(fishByCell, cell) + 1;
    }

    /**
     * Gives a score that no game can beat after this meal. The fish cannot turn the shark, so if it faces the wall now,
     * the game is over wherever they swim. Otherwise it can at best eat them all.
     */
    int ceiling(int score) {
        return facesWall() ? score : PERFECT_SCORE;
    }

    boolean facesWall() {
        return beyond(sharkCell()) == Grid.WALL;
    }

    int sharkCell() {
        return get(cellByFish, lastEaten);
    }

    int sharkDirection() {
        return get(directionByFish, lastEaten);
    }
}
