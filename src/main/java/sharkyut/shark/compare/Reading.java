package sharkyut.shark.compare;

import static sharkyut.shark.model.Sea.CELLS;
import static sharkyut.shark.model.Sea.SIDE;

import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One way to read debug output as frames. Any four rows in succession may be a board, since other lines can have as
 * many numbers. So rows that are no position count as a wrong board only if they have the fish of a real one, or if the
 * output has nothing but boards on its lines of that width.
 */
final class Reading {
    /** Where a line has its directions. */
    enum Order {
        NONE,
        AFTER_EACH_FISH,
        BEFORE_EACH_FISH,
        AFTER_ALL_FISH
    }

    /** A line has so many cells. The fish, and the directions, may count from so much less than the input's. */
    record Way(int cells, Order order, int fishLess, int directionLess, boolean transposed, boolean ghosts) {
        boolean isPlain() {
            return order.compareTo(Order.AFTER_EACH_FISH) <= 0 && !transposed && !ghosts;
        }

        /** Where a cell's fish, or else its direction, is among all the numbers of a board. */
        int index(int cell, boolean isDirection) {
            int printed = transposed ? Layout.transposed(cell) : cell;
            return switch (order) {
                case NONE -> printed;
                case AFTER_EACH_FISH -> 2 * printed + (isDirection ? 1 : 0);
                case BEFORE_EACH_FISH -> 2 * printed + (isDirection ? 0 : 1);
                case AFTER_ALL_FISH -> printed + printed / cells * cells + (isDirection ? cells : 0);
            };
        }
    }

    /** The first wrong board by one rule, the last real one before it, and how many are wrong by now. */
    record Wrong(Frame frame, Optional<Layout> latest, long count) {}

    final Way way;
    final Match match;
    long right;

    private final int[] input;
    private final int[] numbers;
    private final long[] lines;
    private final int[] realFish;
    private Optional<Layout> latest = Optional.empty();
    private @Nullable Frame doubt;
    private @Nullable Wrong withRealFish;
    private @Nullable Wrong amongBoards;
    private long rows;
    private long rowsTaken;
    private long boardRows;

    Reading(Way way, Match match, int[] input) {
        this.way = way;
        this.match = match;
        this.input = input;
        numbers = new int[way.order == Order.NONE ? CELLS : 2 * CELLS];
        lines = new long[CELLS / way.cells];
        realFish =
                match.realBoards().stream().mapToInt(Layout::living).distinct().toArray();
    }

    void accept(long line, int[] row) {
        System.arraycopy(numbers, row.length, numbers, 0, numbers.length - row.length);
        System.arraycopy(row, 0, numbers, numbers.length - row.length, row.length);
        System.arraycopy(lines, 1, lines, 0, lines.length - 1);
        lines[lines.length - 1] = line;
        if (++rows - rowsTaken >= lines.length) {
            IntUnaryOperator direction =
                    cell -> Math.floorMod(numbers[way.index(cell, true)] + way.directionLess - 1, 8) + 1;
            look(Layout.of(cell -> fish(cell) + way.fishLess, way.order == Order.NONE ? cell -> 0 : direction));
        }
        if (doubt != null && rows - doubt.time() == lines.length - 1) {
            settle();
        }
    }

    private int fish(int cell) {
        return numbers[way.index(cell, false)];
    }

    private void look(Layout layout) {
        boolean isEven = lines.length == 1
                || (lines[1] - lines[0] == lines[2] - lines[1] && lines[1] - lines[0] == lines[3] - lines[2]);
        boolean isReal = isEven && match.see(layout);
        boolean isAligned = rows % lines.length == 0;
        boolean hasHighFish = layout.living() >> 9 != 0; // unlike a grid of directions
        if (isReal
                || IntStream.range(0, CELLS)
                        .allMatch(cell -> fish(cell) == input[2 * cell] && way.order != Order.BEFORE_EACH_FISH)) {
            doubt = null;
            rowsTaken = rows;
            boardRows += isAligned ? lines.length : 0;
            right += isReal ? 1 : 0;
            latest = isReal ? Optional.of(layout) : latest;
            return;
        }
        var frame = new Frame(layout, rows, lines[0]);
        doubt = doubt == null && hasHighFish && isEven && hasRealFish(layout) ? frame : doubt;
        if (isAligned && boardRows + lines.length == rows && !isAList(layout)) {
            boardRows = rows;
            amongBoards = hasHighFish && match.positions(layout).isEmpty() ? plus(amongBoards, frame) : amongBoards;
        }
    }

    /** But for the two that one faulty swap can lose or double. */
    private boolean hasRealFish(Layout layout) {
        int living = layout.living();
        int doubled = layout.doubled();
        return IntStream.of(realFish)
                .anyMatch(real ->
                        Integer.bitCount(real ^ living) + doubled <= Math.min(2, Integer.bitCount(real) / SIDE));
    }

    /** Lines of moves have two coordinates each, and lines of totals have more than the marks for shark and empty. */
    private boolean isAList(Layout layout) {
        IntPredicate hasCoordinates = row -> IntStream.range(row * SIDE, (row + 1) * SIDE)
                        .filter(cell -> fish(cell) >= 0 && fish(cell) <= SIDE)
                        .count()
                >= 2;
        return (layout.doubled() > 0 && IntStream.range(0, SIDE).allMatch(hasCoordinates))
                || layout.cellsOf(0).stream().map(this::fish).distinct().count() > 2;
    }

    /** A doubt stands once no real board can take any of its rows. */
    void settle() {
        if (doubt != null) {
            withRealFish = plus(withRealFish, doubt);
            rowsTaken = doubt.time();
            doubt = null;
        }
    }

    private Wrong plus(@Nullable Wrong earlier, Frame frame) {
        return earlier == null
                ? new Wrong(frame, latest, 1)
                : new Wrong(earlier.frame, earlier.latest, earlier.count + 1);
    }

    Optional<Wrong> wrong() {
        return Optional.ofNullable(boardRows == rows ? amongBoards : withRealFish);
    }

    long boards() {
        return right + wrong().map(Wrong::count).orElse(0L);
    }

    /** Whether it has read a position that is more than the input. */
    boolean isProven() {
        return match.reached() > 0;
    }
}
