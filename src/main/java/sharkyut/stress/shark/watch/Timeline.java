package sharkyut.stress.shark.watch;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sharkyut.stress.shark.boards.Contrast;
import sharkyut.stress.shark.boards.Frame;
import sharkyut.stress.shark.boards.Layout;
import sharkyut.stress.shark.boards.Layout.Style;
import sharkyut.stress.shark.boards.Match;
import sharkyut.stress.shark.boards.Position;
import sharkyut.stress.shark.boards.Round;

/**
 * The watched variable in which the fish move, as a list of the boards that it held.
 *
 * @param aliases such a list for every variable, since a board goes by other names in other functions
 */
record Timeline(Column column, Way way, List<Frame> frames, List<List<Frame>> aliases, Match match) {
    /**
     * One way in which a variable may hold the board.
     *
     * @param offset the index of the first row and column
     * @param divisor what a fish is multiplied by, to make room for its direction in the same number
     * @param fishLess 1 if the fish count from 0
     */
    record Way(int offset, int divisor, int fishLess, boolean transposed) {
        static final List<Way> ALL = Stream.of(1, 10, 100, 8, 16)
                .flatMap(divisor ->
                        IntStream.range(0, 8).mapToObj(bits -> new Way(bits & 1, divisor, bits >> 1 & 1, bits >= 4)))
                .toList();

        int index(Column column, int cell) {
            return column.index(transposed ? Layout.transposed(cell) : cell, offset);
        }

        List<Frame> frames(Column column) {
            List<Frame> frames = new ArrayList<>();
            column.samples().forEach((time, sample) -> {
                IntUnaryOperator fish =
                        cell -> Math.floorDiv(sample.numbers()[index(column, cell)], divisor) + fishLess;
                Layout layout = Layout.of(fish, cell -> 0);
                if (frames.isEmpty() || !frames.get(frames.size() - 1).layout().equals(layout)) {
                    frames.add(new Frame(layout, time, sample.line()));
                }
            });
            return frames;
        }
    }

    /** A board is read as transposed only if this many of its frames are then real, as a few can be by chance. */
    private static final int PROOF_OF_TRANSPOSING = 5;

    /** Of all the ways to read all the columns, the one that holds most real boards, and then changes most. */
    static Optional<Timeline> best(Collection<Column> columns, Round first) {
        List<Match> styles = Stream.of(Style.values())
                .map(style -> new Match(first, position -> Stream.of(position.layout(style))))
                .toList();
        return columns.stream()
                .flatMap(column -> Way.ALL.stream().flatMap(way -> {
                    List<Frame> frames = way.frames(column);
                    return styles.stream().map(style -> new Timeline(column, way, frames, List.of(), style.fresh()));
                }))
                .filter(board -> board.see(board.frames) >= (board.way.transposed ? PROOF_OF_TRANSPOSING : 1))
                .max(Comparator.comparing((Timeline board) -> board.match.count())
                        .thenComparing(board -> board.frames.size()))
                .map(board -> board.among(columns));
    }

    private int see(List<Frame> more) {
        more.forEach(frame -> match.see(frame.layout()));
        return match.count();
    }

    /** Adds the other variables. A board's line then becomes the one that first made it, under any name. */
    private Timeline among(Collection<Column> columns) {
        List<List<Frame>> byColumn = columns.stream().map(way::frames).toList();
        List<Frame> all = byColumn.stream()
                .flatMap(List::stream)
                .sorted(Comparator.comparing(Frame::time))
                .toList();
        see(all);
        Map<Layout, Long> lines =
                all.stream().collect(Collectors.toMap(Frame::layout, Frame::line, (earlier, later) -> earlier));
        Stream<Frame> traced = frames.stream()
                .map(frame -> new Frame(frame.layout(), frame.time(), lines.getOrDefault(frame.layout(), 0L)));
        return new Timeline(column, way, traced.toList(), byColumn, match);
    }

    Layout layout(int frame) {
        return frames.get(frame).layout();
    }

    Layout layout(Position position) {
        return match.layouts(position).findFirst().orElseThrow();
    }

    List<Position> positions(int frame) {
        return match.positions(layout(frame));
    }

    /** The frames from this one on. */
    IntStream from(int frame) {
        return IntStream.range(frame, frames.size());
    }

    /** The first frame from this one on that holds a position, or -1. */
    int find(Position position, int frame) {
        return from(frame)
                .filter(later -> positions(later).contains(position))
                .findFirst()
                .orElse(-1);
    }

    /** The last real frame up to this one, or -1. */
    int lastReal(int frame) {
        return IntStream.rangeClosed(0, frame)
                .filter(earlier -> !positions(earlier).isEmpty())
                .max()
                .orElse(-1);
    }

    long start(int frame) {
        return frames.get(frame).time();
    }

    /** The last moment before the board changes again. */
    long end(int frame) {
        return frame + 1 < frames.size() ? start(frame + 1) - 1 : Long.MAX_VALUE;
    }

    int line(int frame) {
        return (int) frames.get(frame).line();
    }

    /** A cell's value as the program has it, whether it is a fish or not. */
    int value(int frame, int cell) {
        return column.at(end(frame), way.index(column, cell));
    }

    /** Whether a cell that the shark has left still holds the same mark as the shark's own. 0 is no mark. */
    boolean bearsSharksMark(int cell, Position now, int frame) {
        int mark = value(frame, cell);
        boolean isMark = mark != 0 && mark != Column.MISSING && mark == value(frame, now.shark());
        return isMark && cell != now.shark() && now.round().line().anyMatch(earlier -> earlier.meal.cell() == cell);
    }

    /** Draws a frame beside a position. A mark differs only if some empty cell has another, as one may serve both. */
    String contrast(Position meant, int frame) {
        List<Integer> fishless = layout(frame).cellsOf(0);
        boolean hasTwoMarks = fishless.stream().anyMatch(cell -> value(frame, cell) != value(frame, meant.shark()));
        Map<Integer, Integer> own = fishless.stream()
                .filter(cell -> layout(meant).fish(cell) != 0 || (hasTwoMarks && bearsSharksMark(cell, meant, frame)))
                .filter(cell -> value(frame, cell) != Column.MISSING)
                .collect(Collectors.toMap(cell -> cell, cell -> value(frame, cell)));
        return new Contrast(layout(meant), layout(frame), meant.shark(), own).text();
    }

    /** The line that last changed one of these cells between two frames, or 0. */
    int writer(int from, int until, int... cells) {
        return IntStream.of(cells)
                .filter(cell -> layout(from).fish(cell) != layout(until).fish(cell))
                .mapToObj(cell -> aliases.stream()
                        .flatMap(alias -> lastWrite(alias, cell, from, until).stream())
                        .min(Comparator.comparing(Frame::time)))
                .flatMap(Optional::stream)
                .max(Comparator.comparing(Frame::time))
                .map(write -> (int) write.line())
                .orElse(0);
    }

    /** Finds the last write to a cell under one of the board's names. A copy of a whole board is no write. */
    private Optional<Frame> lastWrite(List<Frame> alias, int cell, int from, int until) {
        for (int i = alias.size() - 1; i > 0 && alias.get(i).time() > start(from); i--) {
            Layout before = alias.get(i - 1).layout();
            Layout after = alias.get(i).layout();
            if (alias.get(i).time() <= start(until) && before.fish(cell) != after.fish(cell)) {
                boolean isWrite = after.isNear(before)
                        && after.isNear(layout(until))
                        && after.fish(cell) == layout(until).fish(cell);
                return isWrite ? Optional.of(alias.get(i)) : Optional.empty();
            }
        }
        return Optional.empty();
    }
}
