package sharkyut.stress.shark.watch;

import static sharkyut.shark.game.Sea.CELLS;
import static sharkyut.shark.game.Sea.SIDE;

import java.util.Arrays;
import java.util.Map;
import java.util.NavigableMap;
import java.util.stream.IntStream;

/** One whole-number field of a watched grid or table, as it changed with time. */
record Column(String variable, String field, boolean isGrid, NavigableMap<Long, Sample> samples) {
    /** The column's numbers after a line of the source has run. */
    @SuppressWarnings("ArrayRecordComponent") // samples are never compared
    record Sample(int line, int[] numbers) {}

    // A grid is cut to this many rows and columns, and a table to this size, which allows for counting from 1.
    static final int GRID_SIDE = SIDE + 1;
    static final int TABLE_SIZE = CELLS + 1;

    /** Stands in where there is no cell, or the cell lacks the field. */
    static final int MISSING = Integer.MIN_VALUE / 2;

    static int[] blank(boolean isGrid) {
        int[] numbers = new int[isGrid ? GRID_SIDE * GRID_SIDE : TABLE_SIZE];
        Arrays.fill(numbers, MISSING);
        return numbers;
    }

    /** Where a cell is among the numbers, if rows and columns count from the offset. A table may be a flat grid. */
    int index(int cell, int offset) {
        return isGrid ? (cell / SIDE + offset) * GRID_SIDE + cell % SIDE + offset : cell + offset;
    }

    int at(long time, int index) {
        Map.Entry<Long, Sample> latest = samples.floorEntry(time);
        return latest == null ? MISSING : latest.getValue().numbers[index];
    }

    /** All the values that an entry has from one time up to another. */
    IntStream values(int index, long from, long until) {
        IntStream later =
                samples.subMap(from, false, until, true).values().stream().mapToInt(sample -> sample.numbers[index]);
        return IntStream.concat(IntStream.of(at(from, index)), later);
    }

    /** The first line in that time that changed the entry to a value, or 0. */
    int writer(int index, int value, long from, long until) {
        return samples.subMap(from, true, until, true).entrySet().stream()
                .filter(change -> change.getValue().numbers[index] == value && at(change.getKey() - 1, index) != value)
                .mapToInt(change -> change.getValue().line)
                .findFirst()
                .orElse(0);
    }

    /** The variable's name, without the dot that sets a global or a field apart from a local of the same name. */
    String name() {
        return variable.replaceFirst("^\\.", "");
    }

    /** An entry, as the program would spell it. */
    String name(int index) {
        return name() + (isGrid ? "[" + index / GRID_SIDE + "][" + index % GRID_SIDE + "]" : "[" + index + "]") + field;
    }
}
