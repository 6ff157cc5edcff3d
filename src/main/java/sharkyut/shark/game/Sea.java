package sharkyut.shark.game;

/** The fish on their cells, 0 to 15 in row order. An eaten fish stays as a ghost. Only this package changes it. */
public final class Sea {
    public static final int SIDE = 4;
    public static final int CELLS = SIDE * SIDE;

    final int[] fishAt;

    // Both are indexed by a fish's number. Directions count from 0 here.
    final int[] directions;
    final boolean[] eaten;

    Sea(int[] fishAt, int[] directions, boolean[] eaten) {
        this.fishAt = fishAt;
        this.directions = directions;
        this.eaten = eaten;
    }

    static Sea of(int[] numbers) {
        var sea = new Sea(new int[CELLS], new int[CELLS + 1], new boolean[CELLS + 1]);
        for (int cell = 0; cell < CELLS; cell++) {
            sea.fishAt[cell] = numbers[2 * cell];
            sea.directions[numbers[2 * cell]] = numbers[2 * cell + 1] - 1;
        }
        return sea;
    }

    Sea copy() {
        return new Sea(fishAt.clone(), directions.clone(), eaten.clone());
    }

    public int cellOf(int fish) {
        int cell = 0;
        while (fishAt[cell] != fish) {
            cell++;
        }
        return cell;
    }

    /** The living fish on a cell, or 0. */
    public int fish(int cell) {
        return eaten[fishAt[cell]] ? 0 : fishAt[cell];
    }

    /** The fish on a cell, living or not. */
    public int fishOrGhost(int cell) {
        return fishAt[cell];
    }

    /** The direction of the fish on a cell, from 1 to 8 as in the input. */
    public int direction(int cell) {
        return directions[fishAt[cell]] + 1;
    }
}
