package sharkyut.stress.shark.watch;

import static sharkyut.shark.game.Sea.CELLS;
import static sharkyut.shark.game.Sea.SIDE;
import static sharkyut.stress.shark.watch.Column.GRID_SIDE;
import static sharkyut.stress.shark.watch.Column.TABLE_SIZE;

import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.function.ObjIntConsumer;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import sharkyut.stress.watch.Change;

/** Keeps every grid and table in a watched program's variables, as a {@link Column} for each field of its cells. */
final class Variables {
    /** This many samples take about 30 MB. A game of five meals needs a hundredth of that. */
    private static final int MOST_SAMPLES = 150_000;

    private static final Pattern CELL_KEY = Pattern.compile("\\(([0-4]), ([0-4])\\)");

    private final Map<String, Column> columns = new LinkedHashMap<>();
    private final Map<String, List<?>> stacks = new HashMap<>();
    private final Set<String> seenNow = new HashSet<>();

    private long time;
    private int line;
    private int samples;

    /** Notes a change, and tells whether there is room for more. */
    boolean see(Change change) {
        String variable = change.variable();
        if (change.line() != line || !seenNow.add(variable)) { // what one line has changed happens at one time
            time++;
            seenNow.clear();
            seenNow.add(variable);
        }
        line = change.line();
        search(variable.replaceFirst("^(this|self)$", ""), change.value());
        return samples <= MOST_SAMPLES;
    }

    private void search(String name, @Nullable Object value) {
        if (value instanceof List<?> items) {
            searchList(name, items);
        } else if (value instanceof Map<?, ?> fields && !fields.isEmpty()) {
            List<String> keys = fields.keySet().stream().map(String::valueOf).toList();
            if (keys.stream().allMatch(key -> key.matches("\\d+"))) {
                add(name, false, index -> fields.get(String.valueOf(index)));
            } else if (keys.stream().allMatch(CELL_KEY.asMatchPredicate())) {
                add(name, true, index -> fields.get("(" + index / GRID_SIDE + ", " + index % GRID_SIDE + ")"));
            } else {
                keys.forEach(key -> search(name + "." + key, fields.get(key)));
            }
        }
    }

    private void searchList(String name, List<?> items) {
        if (items.size() < SIDE) {
            IntStream.range(0, items.size()).forEach(i -> search(name + "[" + i + "]", items.get(i)));
        } else if (items.size() > GRID_SIDE + 1 && items.get(1) instanceof List<?> board && isGrid(board)) {
            List<?> before = Objects.requireNonNullElse(stacks.put(name, items), List.of()); // one board for each depth
            IntStream.range(0, items.size())
                    .filter(depth -> !Objects.equals(items.get(depth), item(before, depth)))
                    .forEach(depth -> search(name, items.get(depth)));
        } else if (isGrid(items)) {
            add(name, true, index -> cell(item(items, index / GRID_SIDE), index % GRID_SIDE, items.size() == SIDE));
        } else if (items.size() >= CELLS) {
            add(name, false, index -> item(items, index));
        }
    }

    /** Whether a list is a grid. Sixteen rows of four are more likely a table with a row for each fish. */
    private static boolean isGrid(List<?> rows) {
        return rows.size() >= SIDE
                && rows.get(1) instanceof List<?> row
                && row.size() >= (rows.size() < CELLS ? SIDE : rows.size());
    }

    /** Reads one cell. Four rows of eight hold the input as it was read: a fish and a direction by turns. */
    private static @Nullable Object cell(@Nullable Object row, int column, boolean fourRows) {
        return fourRows && row instanceof List<?> pairs && pairs.size() == 2 * SIDE && column < SIDE
                ? pairs.subList(2 * column, 2 * column + 2)
                : item(row, column);
    }

    private static @Nullable Object item(@Nullable Object list, int index) {
        return list instanceof List<?> items && index < items.size() ? items.get(index) : null;
    }

    private void add(String name, boolean isGrid, IntFunction<@Nullable Object> cells) {
        int size = isGrid ? GRID_SIDE * GRID_SIDE : TABLE_SIZE;
        Map<String, int[]> byField = new LinkedHashMap<>();
        for (int i = 0; i < size; i++) {
            int index = i;
            eachNumber(
                    "",
                    cells.apply(index),
                    (field, number) -> byField.computeIfAbsent(field, unseen -> Column.blank(isGrid))[index] = number);
        }
        byField.forEach((field, numbers) -> {
            Column column = columns.computeIfAbsent(
                    name + field + isGrid, unseen -> new Column(name, field, isGrid, new TreeMap<>()));
            if (column.samples().isEmpty()
                    || !Arrays.equals(column.samples().lastEntry().getValue().numbers(), numbers)) {
                column.samples().put(time, new Column.Sample(line, numbers));
                samples++;
            }
        });
    }

    private static void eachNumber(String field, @Nullable Object cell, ObjIntConsumer<String> action) {
        if (cell instanceof Integer number) {
            action.accept(field, number);
        } else if (cell instanceof List<?> parts && parts.size() <= GRID_SIDE) {
            IntStream.range(0, parts.size()).forEach(i -> eachNumber(field + "[" + i + "]", parts.get(i), action));
        } else if (cell instanceof Map<?, ?> parts) {
            parts.forEach((key, part) -> eachNumber(field + "." + key, part, action));
        }
    }

    Collection<Column> columns() {
        return columns.values();
    }
}
