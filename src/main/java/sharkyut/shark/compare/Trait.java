package sharkyut.shark.compare;

import static sharkyut.output.Message.message;
import static sharkyut.shark.model.Sea.CELLS;
import static sharkyut.shark.model.Sea.SIDE;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sharkyut.output.Message;
import sharkyut.shark.model.Sea;
import sharkyut.shark.story.SharkText;

/**
 * A watched column that holds the fishes' directions, or their places once more.
 *
 * @param indexing how an entry is found
 * @param coding how the program counts: from 0, from 1, or from 1 with direction 8 as 0
 */
record Trait(Kind kind, Column column, Indexing indexing, Coding coding, Timeline board) {
    /** What it tells of a fish. */
    enum Kind {
        DIRECTION,
        ROW,
        COLUMN,
        CELL
    }

    /** By cell, like the board, or by fish. A table may count from 0 though the board does not. */
    enum Indexing {
        BY_CELL,
        BY_FISH_FROM_0,
        BY_FISH_FROM_1
    }

    /** How a number that counts from 1 is stored. */
    enum Coding {
        FROM_1,
        FROM_0,
        EIGHT_AS_0;

        int encode(int number) {
            return this == FROM_1 ? number : this == FROM_0 ? number - 1 : number % 8;
        }
    }

    /** For each kind, the column that is right at most positions. It must be right at the start. */
    static List<Trait> among(List<Column> columns, Timeline board, List<Visit> visits) {
        Visit first = visits.get(0);
        List<Trait> traits = new ArrayList<>();
        for (Kind kind : first.frames().isEmpty() ? List.<Kind>of() : List.of(Kind.values())) {
            columns.stream()
                    .flatMap(column -> Stream.of(Coding.values())
                            .flatMap(coding -> Stream.of(Indexing.values())
                                    .filter(indexing ->
                                            indexing == Indexing.BY_CELL ? kind == Kind.DIRECTION : !column.isGrid())
                                    .map(indexing -> new Trait(kind, column, indexing, coding, board))))
                    .filter(trait ->
                            trait.wrongFish(first, 0).isEmpty() && (kind == Kind.DIRECTION || trait.isLive(first)))
                    .max(Comparator.<Trait>comparingLong(trait -> trait.rightPositions(visits))
                            .thenComparing(trait -> trait.isLive(first)))
                    .ifPresent(traits::add);
        }
        return traits;
    }

    /** A copy that is put by does not change while the fish move. */
    private boolean isLive(Visit first) {
        int from = board.startOf(first.firstFrame());
        return column.between(
                                from,
                                board.endOf(Math.min(
                                        first.lastFrame() + 1, board.frames().size() - 1)))
                        .size()
                > 1;
    }

    private long rightPositions(List<Visit> visits) {
        return visits.stream()
                .mapToLong(visit -> IntStream.rangeClosed(0, visit.step())
                        .filter(step -> wrongFish(visit, step).isEmpty())
                        .count())
                .sum();
    }

    List<Integer> wrongFish(Visit visit, int step) {
        return IntStream.range(0, CELLS)
                .filter(cell -> cell != visit.round().meal.cell())
                .map(visit.round().sea(step)::fish)
                .filter(fish -> fish != 0 && !isRight(visit, step, fish))
                .boxed()
                .toList();
    }

    /** A program writes one thing after another, so it is enough to be right at some time before the board changes. */
    boolean isRight(Visit visit, int step, int fish) {
        int frame = visit.frames().get(step);
        Sea sea = visit.round().sea(step);
        return column.between(board.startOf(frame), board.endOf(frame)).stream()
                .anyMatch(sample -> unpacked(sample.numbers()[index(sea, fish)]) == expected(sea, fish));
    }

    /** A table's entry for the eaten fish, once the others have moved. */
    int ofPrey(Visit visit) {
        int time = board.startOf(visit.lastInOrder());
        return column.at(time, index(visit.round().sea(0), visit.round().meal.fish()));
    }

    int index(Sea sea, int fish) {
        return switch (indexing) {
            case BY_CELL -> Timeline.indexOf(column, board.way(), sea.cellOf(fish));
            case BY_FISH_FROM_0 -> fish - 1;
            case BY_FISH_FROM_1 -> fish;
        };
    }

    int unpacked(int number) {
        return board.way().divisor() > 1 && column.equals(board.column())
                ? number % board.way().divisor()
                : number;
    }

    int expected(Sea sea, int fish) {
        int cell = sea.cellOf(fish);
        return coding.encode(
                switch (kind) {
                    case DIRECTION -> sea.direction(cell);
                    case ROW -> cell / SIDE + 1;
                    case COLUMN -> cell % SIDE + 1;
                    case CELL -> cell + 1;
                });
    }

    /** What it should hold for a fish in this sea, and what it holds at an index and a time. */
    Message complaint(Sea sea, int fish, int index, int time) {
        int cell = sea.cellOf(fish);
        int found = column.at(time, index);
        return message(
                kind == Kind.DIRECTION ? "watch.direction" : "watch.place",
                fish,
                kind == Kind.DIRECTION ? SharkText.arrow(sea.direction(cell)) : SharkText.place(cell),
                expected(sea, fish),
                column.name(index),
                found == Column.MISSING ? message("watch.nothing") : found);
    }

    /** The line that last changed an entry within these times, or 0. */
    int lineThatSet(int index, int from, int until) {
        int line = 0;
        for (Map.Entry<Integer, Column.Sample> change :
                column.samples().subMap(from, false, until, true).entrySet()) {
            line = change.getValue().numbers()[index] == column.at(change.getKey() - 1, index)
                    ? line
                    : change.getValue().line();
        }
        return line;
    }
}
