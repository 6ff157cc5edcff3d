package sharkyut.shark.compare;

import static sharkyut.shark.model.Sea.CELLS;
import static sharkyut.shark.model.Sea.SIDE;

import java.util.Collection;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.stream.IntStream;

/** One whole-number field of a watched grid or table, as it changed with time. */
record Column(String variable, String field, boolean isGrid, NavigableMap<Integer, Sample> samples) {
    /** Its numbers, after a line of the source has run. */
    @SuppressWarnings("ArrayRecordComponent") // samples are never compared
    record Sample(int line, int[] numbers) {}

    /**
     * A grid is cut to this many rows and columns, and a table to one entry more than there are fish, for counting from
     * 1.
     */
    static final int GRID_SIDE = SIDE + 1;

    static final int TABLE_SIZE = CELLS + 1;

    /** Where there is no cell, or it lacks the field. */
    static final int MISSING = Integer.MIN_VALUE / 2;

    static int[] blank(boolean isGrid) {
        return IntStream.generate(() -> MISSING)
                .limit(isGrid ? GRID_SIDE * (long) GRID_SIDE : TABLE_SIZE)
                .toArray();
    }

    /** Where a cell is among the numbers, if rows and columns count from the offset. A table may be a flat grid. */
    int indexOf(int cell, int offset) {
        return isGrid ? (cell / SIDE + offset) * GRID_SIDE + cell % SIDE + offset : cell + offset;
    }

    int at(int time, int index) {
        Map.Entry<Integer, Sample> latest = samples.floorEntry(time);
        return latest == null ? MISSING : latest.getValue().numbers[index];
    }

    /** All that it is from one time up to another. */
    Collection<Sample> between(int from, int until) {
        return samples.subMap(Objects.requireNonNullElse(samples.floorKey(from), from), true, until, true)
                .values();
    }

    /** Without the dot that sets a global or a field apart from a local of the same name. */
    String name() {
        return variable.replaceFirst("^\\.", "");
    }

    /** An entry, as the program would spell it. */
    String name(int index) {
        return name() + (isGrid ? "[" + index / GRID_SIDE + "][" + index % GRID_SIDE + "]" : "[" + index + "]") + field;
    }
}
