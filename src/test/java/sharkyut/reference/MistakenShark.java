package sharkyut.reference;

/** Shark as people write it, with a grid of fish and a table of directions, and with one known mistake. */
public final class MistakenShark {
    private static final int[] DOWN = {-1, -1, 0, 1, 1, 1, 0, -1};
    private static final int[] RIGHT = {0, -1, -1, -1, 0, 1, 1, 1};

    private final String mistake;
    private int best;

    public MistakenShark(String mistake) {
        this.mistake = mistake;
    }

    public int answer(int[] numbers) {
        int[] grid = new int[16];
        int[] facing = new int[17];
        for (int cell = 0; cell < 16; cell++) {
            grid[cell] = numbers[2 * cell];
            facing[grid[cell]] = numbers[2 * cell + 1] - 1;
        }
        eat(grid, facing, 0, is("first-fish-dropped") ? -grid[0] : is("first-fish-twice") ? grid[0] : 0);
        return best;
    }

    private void eat(int[] oldGrid, int[] oldFacing, int shark, int before) {
        int[] grid = oldGrid.clone();
        int[] facing = is("directions-leak") ? oldFacing : oldFacing.clone();
        int total = before + grid[shark];
        int heading = facing[grid[shark]];
        grid[shark] = 0;
        for (int fish = 1; fish <= 16; fish++) {
            swim(grid, facing, fish, is("fish-ignore-shark") ? -1 : is("fish-avoid-corner") ? 0 : shark);
        }
        for (int steps = 1; steps <= 3; steps++) {
            int cell = ahead(shark, heading, steps);
            boolean notesBest = switch (mistake) {
                case "best-at-wall" -> cell < 0;
                case "best-facing-wall" -> cell < 0 && steps == 1;
                case "best-at-empty" -> cell >= 0 && grid[cell] == 0;
                default -> true;
            };
            best = notesBest ? Math.max(best, total) : best;
            if (cell >= 0 && grid[cell] != 0) {
                eat(grid, facing, cell, total);
            } else if (is("stops-at-empty") || (is("ends-if-next-empty") && steps == 1)) {
                return;
            }
        }
    }

    private void swim(int[] grid, int[] facing, int fish, int avoided) {
        int from = 0;
        while (from < 16 && grid[from] != fish) {
            from++;
        }
        for (int turns = 0; from < 16 && turns < (is("four-tries") ? 4 : 8); turns++) {
            int direction = (facing[fish] + turns * (is("turn-90") ? 2 : 1)) % 8;
            int to = ahead(from, direction, 1);
            if (to >= 0 && to != avoided) {
                grid[from] = grid[to];
                grid[to] = fish;
                facing[fish] = is("turn-forgotten") ? facing[fish] : direction;
                return;
            }
        }
    }

    /** Or -1, beyond the wall. */
    private static int ahead(int cell, int direction, int steps) {
        int row = cell / 4 + steps * DOWN[direction];
        int column = cell % 4 + steps * RIGHT[direction];
        return row < 0 || row > 3 || column < 0 || column > 3 ? -1 : 4 * row + column;
    }

    private boolean is(String name) {
        return mistake.equals(name);
    }
}
