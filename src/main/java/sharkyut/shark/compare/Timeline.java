package sharkyut.shark.compare;

import static sharkyut.shark.model.Sea.CELLS;
import static sharkyut.shark.model.Sea.SIDE;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sharkyut.shark.compare.Layout.Style;

/** One way to read a watched column as the fish, and the boards that it holds when it is read so. */
record Timeline(Column column, Way way, Style style, List<Frame> frames, Set<Layout> real) {
    /** A board, from the time when a line of the source has made it. */
    record Frame(int time, int line, Layout layout) {}

    /**
     * @param offset the index of the first row and column
     * @param divisor what a fish is multiplied by, to make room for its direction in the same number
     * @param fishLess 1 if the fish count from 0
     */
    record Way(int offset, int divisor, int fishLess, boolean transposed) {}

    /** The first board, and the first few moves, can be alike in a board that was transposed by mistake. */
    private static final int PROOF_OF_TRANSPOSING = 5;

    private static final List<Way> WAYS = new ArrayList<>();

    static {
        for (int divisor : List.of(1, 10, 100, 8, 16)) {
            for (int bits = 0; bits < 8; bits++) {
                WAYS.add(new Way(bits & 1, divisor, bits >> 1 & 1, bits >= 4));
            }
        }
    }

    /**
     * Of all the ways to read all the columns, the one that holds most real positions, and then changes most. That is
     * the variable in which the fish move. Only if they move in no grid is one drawn from a table of their places.
     */
    static Optional<Timeline> best(List<Column> columns, Round first) {
        Optional<Timeline> grid = best(columns.stream(), List.of(Style.values()), first);
        boolean moves = grid.filter(
                        found -> found.held() > first.tree().count() + 2 || found.holds(first.layout(1, found.style)))
                .isPresent();
        Stream<Timeline> drawn =
                moves ? Stream.empty() : best(drawnGrids(columns), List.of(Style.CLEARS), first).stream();
        return Stream.concat(grid.stream(), drawn)
                .max(Comparator.comparingLong(Timeline::held))
                .map(found -> found.withEndsIn(columns, first));
    }

    /** A function may move the last fish and return on one line. Then only its caller's variable shows that board. */
    private Timeline withEndsIn(List<Column> columns, Round first) {
        Set<Layout> unseen = first.tree()
                .filter(round -> round.lastStep() > 0 && holds(round.layout(round.lastStep() - 1, style)))
                .map(round -> round.layout(round.lastStep(), style))
                .filter(end -> !holds(end))
                .collect(Collectors.toCollection(HashSet::new));
        Stream<Frame> ends = columns.stream()
                .filter(other -> other.isGrid() == column.isGrid())
                .flatMap(other -> frames(other, way).stream())
                .sorted(Comparator.comparingInt(Frame::time))
                .filter(frame -> unseen.remove(frame.layout));
        List<Frame> all = Stream.concat(ends, frames.stream())
                .sorted(Comparator.comparingInt(Frame::time))
                .toList();
        return new Timeline(column, way, style, all, real);
    }

    private static Optional<Timeline> best(Stream<Column> columns, List<Style> styles, Round first) {
        Map<Style, Set<Layout>> real = new EnumMap<>(Style.class);
        styles.forEach(style -> real.put(
                style, first.tree().flatMap(round -> round.layouts(style)).collect(Collectors.toSet())));
        return columns.flatMap(column -> WAYS.stream().flatMap(way -> {
                    List<Frame> frames = frames(column, way);
                    return real.entrySet().stream()
                            .map(each -> new Timeline(column, way, each.getKey(), frames, each.getValue()));
                }))
                .filter(timeline -> timeline.held() >= (timeline.way.transposed ? PROOF_OF_TRANSPOSING : 1))
                .max(Comparator.comparingLong(Timeline::held).thenComparingInt(timeline -> timeline.frames.size()));
    }

    /** A grid that, when it first has all the fish, has them in other cells than the input. */
    static Optional<Timeline> misread(List<Column> columns, Round first) {
        Layout input = first.layout(0, Style.KEEPS_AS_GHOST);
        for (Column column : columns.stream().filter(Column::isGrid).toList()) {
            for (Way way : WAYS.stream().filter(plain -> !plain.transposed).toList()) {
                List<Frame> full = frames(column, way).stream()
                        .filter(frame -> frame.layout.living() == input.living())
                        .limit(1)
                        .toList();
                if (!full.isEmpty() && !full.get(0).layout.equals(input)) {
                    return Optional.of(new Timeline(column, way, Style.KEEPS_AS_GHOST, full, Set.of()));
                }
            }
        }
        return Optional.empty();
    }

    private static List<Frame> frames(Column column, Way way) {
        List<Frame> frames = new ArrayList<>();
        column.samples().forEach((time, sample) -> {
            Layout layout = Layout.of(
                    cell -> Math.floorDiv(sample.numbers()[indexOf(column, way, cell)], way.divisor) + way.fishLess,
                    cell -> 0);
            if (frames.isEmpty() || !frames.get(frames.size() - 1).layout.equals(layout)) {
                frames.add(new Frame(time, sample.line(), layout));
            }
        });
        return frames;
    }

    static int indexOf(Column column, Way way, int cell) {
        return column.indexOf(way.transposed ? Layout.transposed(cell) : cell, way.offset);
    }

    /**
     * For any field of a table taken as the row and a later one as the column, and any as the mark of a fish that is no
     * longer there.
     */
    private static Stream<Column> drawnGrids(List<Column> columns) {
        List<Column> tables = columns.stream()
                .filter(column -> !column.isGrid() && !column.field().isEmpty())
                .toList();
        Function<Column, Stream<Column>> beside =
                one -> tables.stream().filter(other -> other.variable().equals(one.variable()));
        return tables.stream()
                .flatMap(rows -> beside.apply(rows)
                        .dropWhile(other -> !other.field().equals(rows.field()))
                        .skip(1)
                        .flatMap(other -> beside.apply(rows).map(mark -> drawnGrid(rows, other, mark))));
    }

    private static Column drawnGrid(Column rows, Column columns, Column mark) {
        var grid = new Column(rows.variable(), "", true, new TreeMap<>());
        boolean marked = !mark.field().equals(rows.field()) && !mark.field().equals(columns.field());
        int alive = mark.samples().values().stream()
                .mapToInt(sample -> sample.numbers()[CELLS / 2])
                .filter(value -> value != Column.MISSING)
                .findFirst()
                .orElse(0);
        Stream.of(rows, columns, mark)
                .flatMap(part -> part.samples().entrySet().stream())
                .forEach(change -> {
                    int[] numbers = Column.blank(true);
                    for (int fish = 0; fish < Column.TABLE_SIZE; fish++) {
                        int row = rows.at(change.getKey(), fish);
                        int column = columns.at(change.getKey(), fish);
                        if (Math.min(row, column) >= 0
                                && Math.max(row, column) <= SIDE
                                && (!marked || mark.at(change.getKey(), fish) == alive)) {
                            numbers[row * Column.GRID_SIDE + column] = fish;
                        }
                    }
                    grid.samples()
                            .put(
                                    change.getKey(),
                                    new Column.Sample(change.getValue().line(), numbers));
                });
        return grid;
    }

    /** How many different real positions it holds. */
    long held() {
        return frames.stream()
                .map(Frame::layout)
                .filter(real::contains)
                .distinct()
                .count();
    }

    boolean holds(Layout layout) {
        return find(layout, 0, frames.size()) >= 0;
    }

    boolean isReal(int frame) {
        return real.contains(layout(frame));
    }

    boolean isNeverReal(int first, int last) {
        return IntStream.rangeClosed(first, last).noneMatch(this::isReal);
    }

    Layout layout(int frame) {
        return frames.get(frame).layout;
    }

    /** The first of so many frames, from this one on, that holds a board. Otherwise -1. */
    int find(Layout layout, int from, int count) {
        return IntStream.range(from, Math.min(frames.size(), from + count))
                .filter(frame -> layout(frame).equals(layout))
                .findFirst()
                .orElse(-1);
    }

    int startOf(int frame) {
        return frames.get(frame).time;
    }

    /** The last moment before the board changes again. */
    int endOf(int frame) {
        return frame + 1 < frames.size()
                ? Math.max(frames.get(frame).time, frames.get(frame + 1).time - 1)
                : Integer.MAX_VALUE;
    }

    /** The program's own number in a cell. */
    int mark(int frame, int cell) {
        return column.at(endOf(frame), indexOf(column, way, cell));
    }
}
