package sharkyut.stress.shark.watch;

import static sharkyut.output.Message.message;
import static sharkyut.shark.game.Sea.CELLS;
import static sharkyut.shark.game.Sea.SIDE;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import sharkyut.output.Message;
import sharkyut.shark.game.SharkText;
import sharkyut.stress.shark.boards.Position;

/**
 * A watched column that tells something more of each fish, beside the board.
 *
 * @param firstFish the index of fish 1, or -1 if the column goes by cell, like the board
 * @param base 0 if the program counts the column's values from 1, and -1 if it counts them from 0
 */
record Trait(Kind kind, Column column, int firstFish, int base, Timeline board) {
    /** What the column tells of each fish. A row, a column or a cell repeats the fish's place on the board. */
    enum Kind {
        DIRECTION,
        ROW,
        COLUMN,
        CELL,
        ALIVE
    }

    /** Picks a column for each kind: one that changes as the fish move, and then the one right most often. */
    static List<Trait> among(Collection<Column> columns, Timeline board) {
        List<Trait> traits = new ArrayList<>();
        for (Kind kind : Kind.values()) {
            columns.stream()
                    .flatMap(column ->
                            IntStream.range(0, 6).mapToObj(i -> new Trait(kind, column, i / 2 - 1, -(i % 2), board)))
                    .filter(trait -> trait.firstFish < 0 ? kind == Kind.DIRECTION : !trait.column.isGrid())
                    .filter(Trait::isInUse)
                    .max(Comparator.comparing(Trait::isLive).thenComparing(Trait::rightFrames))
                    .ifPresent(traits::add);
        }
        return traits;
    }

    /** Whether it is right at the start. Places must also change, and ALIVE must show the first prey as eaten. */
    private boolean isInUse() {
        Position start = board.match().first.start();
        int frame = board.find(start, 0);
        return frame >= 0
                && isRight(start, frame)
                && switch (kind) {
                    case DIRECTION -> true;
                    case ALIVE -> !isRight(start, frame, start.fish());
                    default -> isLive();
                };
    }

    /** Whether the column changes while the first fish move, as a saved copy does not. */
    private boolean isLive() {
        int last = board.frames().size() - 1;
        int frame = Math.min(board.find(board.match().first.start(), 0) + 1, last);
        long halfway = board.end(Math.min(frame + CELLS / 2, last));
        return !column.samples().subMap(board.start(frame), halfway).isEmpty();
    }

    private long rightFrames() {
        return board.from(0)
                .filter(frame -> board.positions(frame).stream().anyMatch(position -> isRight(position, frame)))
                .count();
    }

    private boolean isRight(Position position, int frame) {
        return IntStream.rangeClosed(1, CELLS).allMatch(fish -> !position.has(fish) || isRight(position, frame, fish));
    }

    /**
     * A move writes one thing after another, so an entry need only be right at some time in the frame. No move writes
     * the flag for a living fish, so that must be right at the frame's end.
     */
    boolean isRight(Position position, int frame, int fish) {
        boolean isPacked = board.way().divisor() > 1 && column.equals(board.column());
        long from = kind == Kind.ALIVE && !position.isEnd() ? board.end(frame) : board.start(frame);
        return column.values(index(position.sea().cellOf(fish), fish), from, board.end(frame))
                .filter(value -> value >= 0)
                .map(value -> (isPacked ? value % board.way().divisor() : value) - expected(position, fish))
                .anyMatch(error -> (kind == Kind.DIRECTION ? error % 8 : error) == 0);
    }

    private int index(int cell, int fish) {
        return firstFish < 0 ? board.way().index(column, cell) : fish - 1 + firstFish;
    }

    private int expected(Position position, int fish) {
        int cell = position.sea().cellOf(fish);
        return base
                + switch (kind) {
                    case DIRECTION -> position.sea().direction(cell);
                    case ROW -> cell / SIDE + 1;
                    case COLUMN -> cell % SIDE + 1;
                    case CELL -> cell + 1;
                    case ALIVE -> 1;
                };
    }

    /** A fish's entry after the column's first change in a frame, as the last move may still be writing then. */
    int value(Position position, int frame, int fish) {
        IntStream values =
                column.values(index(position.sea().cellOf(fish), fish), board.start(frame), board.end(frame));
        return values.limit(2).reduce((earlier, later) -> later).orElseThrow();
    }

    /**
     * Finds the first line in these frames that gave a fish this value. It is 0 if the fish had the value already, and
     * for ALIVE, whose copies are written late.
     */
    int writer(int fish, int value, int from, int until) {
        boolean hadIt = board.layout(from).cellsOf(fish).stream()
                .anyMatch(cell -> column.at(board.start(from), index(cell, fish)) == value);
        if (kind == Kind.ALIVE || hadIt) {
            return 0;
        }
        return IntStream.rangeClosed(from, until)
                .flatMap(frame -> board.layout(frame).cellsOf(fish).stream()
                        .mapToInt(
                                cell -> column.writer(index(cell, fish), value, board.start(frame), board.end(frame))))
                .filter(line -> line > 0)
                .findFirst()
                .orElse(0);
    }

    Message complaint(Position position, int fish, int value) {
        int cell = position.sea().cellOf(fish);
        Message truth = message(
                "watch.truth." + kind, fish, SharkText.arrow(position.sea().direction(cell)), SharkText.place(cell));
        Object found = value == Column.MISSING ? message("watch.nothing") : value;
        return message("watch.entry", truth, column.name(index(cell, fish)), expected(position, fish), found);
    }
}
