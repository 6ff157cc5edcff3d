package sharkyut.stress.shark;

import static sharkyut.shark.game.Sea.CELLS;
import static sharkyut.shark.game.Sea.SIDE;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import sharkyut.stress.shark.boards.Frame;
import sharkyut.stress.shark.boards.Layout;
import sharkyut.stress.shark.boards.Match;

/**
 * One way to read debug output as frames. Any four rows in succession may be a board, since other lines can have as
 * many numbers. So rows that are no position count as a wrong board only if they have the fish of a real one, or if the
 * output has nothing but boards on its lines of that width.
 */
final class Reading {
    /** Where a printed line has its directions among its fish. */
    enum Order {
        NONE,
        AFTER_EACH_FISH,
        BEFORE_EACH_FISH,
        AFTER_ALL_FISH
    }

    /**
     * One way in which a board may be printed.
     *
     * @param cells how many of them are on a line
     * @param fishLess 1 if the fish count from 0
     * @param directionLess 1 if the directions count from 0
     * @param ghosts whether eaten fish keep their numbers on the board
     */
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

    /** The first wrong board, the last real one before it, and how many boards have been wrong so far. */
    record Wrong(Frame frame, Optional<Layout> latest, long count) {}

    @SuppressWarnings("ArrayRecordComponent") // rows are never compared
    private record Row(long line, int[] numbers) {}

    final Way way;
    final Match match;
    long right;

    private final int[] input;
    private final int height;

    /** The fish of each board in the real game, as masks. */
    private final int[] realFish;

    /** The rows that are not read yet: those of one board, and as many as the boards that overlap it need. */
    private final List<Row> ahead = new ArrayList<>();

    private long rowsRead;
    private Optional<Layout> latest = Optional.empty();
    private boolean hasOnlyBoards = true;
    private @Nullable Wrong withRealFish;
    private @Nullable Wrong amongBoards;

    Reading(Way way, Match match, int[] realFish, int[] input) {
        this.way = way;
        this.match = match;
        this.input = input;
        height = CELLS / way.cells;
        this.realFish = realFish;
    }

    void accept(long line, int[] numbers) {
        ahead.add(new Row(line, numbers));
        if (ahead.size() == 2 * height - 1) {
            readNext();
        }
    }

    void finish() {
        while (ahead.size() >= height) {
            readNext();
        }
        hasOnlyBoards &= (rowsRead + ahead.size()) % height == 0;
    }

    /** Takes the next rows as a board, or else passes over one of them. */
    private void readNext() {
        Layout layout = layout(0);
        boolean isSound = isSound(0, layout);
        boolean isDamaged = !isSound && isDamaged(layout);
        if (isSound && match.see(layout)) {
            right++;
            latest = Optional.of(layout);
        }
        if (isDamaged) {
            withRealFish = plus(withRealFish, layout);
        }
        if (rowsRead % height != 0) {
            hasOnlyBoards &= !isSound && !isDamaged;
        } else if (hasOnlyBoards && !isSound) {
            hasOnlyBoards = !isAList(layout);
            amongBoards =
                    hasHighFish(layout) && match.positions(layout).isEmpty() ? plus(amongBoards, layout) : amongBoards;
        }
        int rows = isSound || isDamaged ? height : 1;
        ahead.subList(0, rows).clear();
        rowsRead += rows;
    }

    /** Reads a cell's fish or direction in the board that would begin at this row of those ahead. */
    private int number(int row, int cell, boolean isDirection) {
        int width = ahead.get(0).numbers.length;
        int index = way.index(cell, isDirection);
        return ahead.get(row + index / width).numbers[index % width];
    }

    private Layout layout(int row) {
        IntUnaryOperator direction = cell -> Math.floorMod(number(row, cell, true) + way.directionLess - 1, 8) + 1;
        return Layout.of(
                cell -> number(row, cell, false) + way.fishLess, way.order == Order.NONE ? cell -> 0 : direction);
    }

    /** Whether the rows are a position of the real game, or the input printed once more. */
    private boolean isSound(int row, Layout layout) {
        return (isEvenlySpaced(row) && !match.positions(layout).isEmpty())
                || (way.order != Order.BEFORE_EACH_FISH
                        && IntStream.range(0, CELLS).allMatch(cell -> number(row, cell, false) == input[2 * cell]));
    }

    private boolean isEvenlySpaced(int row) {
        return IntStream.range(row + 2, row + height).allMatch(next -> gapBefore(next) == gapBefore(next - 1));
    }

    private long gapBefore(int row) {
        return ahead.get(row).line - ahead.get(row - 1).line;
    }

    /** Whether the rows look like a spoilt board: they have a real board's fish, and overlap no right board. */
    private boolean isDamaged(Layout layout) {
        return hasHighFish(layout)
                && isEvenlySpaced(0)
                && hasRealFish(layout)
                && IntStream.rangeClosed(1, ahead.size() - height).noneMatch(row -> isSound(row, layout(row)));
    }

    /** Whether some number is above 8, which tells a board from a grid of directions. */
    private static boolean hasHighFish(Layout layout) {
        return layout.living() >> 9 != 0;
    }

    /** Whether the fish are those of a real board, but for the two that one faulty swap can lose or double. */
    private boolean hasRealFish(Layout layout) {
        int living = layout.living();
        int doubled = layout.doubled();
        return IntStream.of(realFish)
                .anyMatch(real ->
                        Integer.bitCount(real ^ living) + doubled <= Math.min(2, Integer.bitCount(real) / SIDE));
    }

    /** Whether the rows are a list: a fish repeats and each row has coordinates, or three values are no fish. */
    private boolean isAList(Layout layout) {
        IntPredicate hasCoordinates = row -> IntStream.range(row * SIDE, (row + 1) * SIDE)
                        .map(cell -> number(0, cell, false))
                        .filter(value -> value >= 0 && value <= SIDE)
                        .count()
                >= 2;
        boolean listsCells = layout.doubled() > 0 && IntStream.range(0, SIDE).allMatch(hasCoordinates);
        IntStream others = layout.cellsOf(0).stream().mapToInt(cell -> number(0, cell, false));
        return listsCells || others.distinct().count() > 2;
    }

    private Wrong plus(@Nullable Wrong earlier, Layout layout) {
        return earlier == null
                ? new Wrong(new Frame(layout, rowsRead, ahead.get(0).line), latest, 1)
                : new Wrong(earlier.frame, earlier.latest, earlier.count + 1);
    }

    Optional<Wrong> wrong() {
        return Optional.ofNullable(hasOnlyBoards ? amongBoards : withRealFish);
    }

    long boards() {
        return right + wrong().map(Wrong::count).orElse(0L);
    }

    /** Whether this way has read a real position past the input, which shows that it is the right way. */
    boolean isProven() {
        return right > 0 && match.reached() > 0; // the first test only saves time
    }
}
