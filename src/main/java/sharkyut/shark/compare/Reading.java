package sharkyut.shark.compare;

import static sharkyut.shark.model.Sea.CELLS;
import static sharkyut.shark.model.Sea.SIDE;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import sharkyut.shark.compare.Positions.Position;

/**
 * One way to read debug output. Any four rows in succession may be a board, because other lines may have as many
 * numbers. So four that are no position count as a wrong board only if none of them belongs to a right one, and they
 * {@link #looksLikeABoard look like a board}.
 */
final class Reading {
    /**
     * @param width how many numbers a line has
     * @param sideBySide whether a line has all its fish first, and then their directions
     * @param fishLess 1 if the fish count from 0
     */
    record Way(int width, boolean sideBySide, int fishLess, Trait.Coding coding, boolean transposed, boolean ghosts) {
        boolean hasDirections() {
            return width == 2 * SIDE || width == 2 * CELLS;
        }

        boolean isDocumented() {
            return !sideBySide && coding != Trait.Coding.EIGHT_AS_0 && !transposed && !ghosts;
        }
    }

    /** Rows that look like a board but are none, with the count of rows read up to their end. */
    record Doubt(long line, Layout layout, long end) {}

    final Way way;
    final Positions positions;
    long right;
    long impossible;

    // These stop changing at the first wrong board.
    final Set<Position> seen = Collections.newSetFromMap(new IdentityHashMap<>());

    @Nullable
    Position latest;

    @Nullable
    Doubt wrong;

    private final int height;
    private final int[] fish = new int[CELLS];
    private final int[] directions = new int[CELLS];
    private final long[] lines;
    private final List<Doubt> doubts = new ArrayList<>();
    private final int[] input;
    private long count;
    private long used;
    private long echoes;
    private long lastWithWords;

    Reading(Way way, Positions positions, int[] input) {
        this.way = way;
        this.positions = positions;
        this.input = input;
        height = way.width < CELLS ? SIDE : 1;
        lines = new long[height];
    }

    void accept(long line, int[] numbers, boolean hasWords) {
        int added = CELLS / height;
        System.arraycopy(fish, added, fish, 0, CELLS - added);
        System.arraycopy(directions, added, directions, 0, CELLS - added);
        System.arraycopy(lines, 1, lines, 0, height - 1);
        boolean paired = way.hasDirections() && !way.sideBySide;
        for (int i = 0; i < added; i++) {
            fish[CELLS - added + i] = numbers[paired ? 2 * i : i];
            directions[CELLS - added + i] = paired ? numbers[2 * i + 1] : way.sideBySide ? numbers[added + i] : 0;
        }
        lines[height - 1] = line;
        lastWithWords = hasWords ? line : lastWithWords;
        if (++count - used >= height) {
            look(Layout.of(cell -> fish[printed(cell)] + way.fishLess, this::direction));
        }
        if (!doubts.isEmpty() && count - doubts.get(0).end == height - 1) {
            settle();
        }
    }

    private int printed(int cell) {
        return way.transposed ? Layout.transposed(cell) : cell;
    }

    private int direction(int cell) {
        int stored = directions[printed(cell)];
        int direction = way.coding == Trait.Coding.FROM_0
                ? stored + 1
                : way.coding == Trait.Coding.EIGHT_AS_0 && stored == 0 ? 8 : stored;
        return !way.hasDirections() ? 0 : direction >= 1 && direction <= 8 ? direction : Layout.NO_DIRECTION;
    }

    private void look(Layout layout) {
        boolean evenlySpaced = height == 1
                || (lines[1] - lines[0] == lines[2] - lines[1] && lines[3] - lines[2] == lines[1] - lines[0]);
        if (!evenlySpaced
                && Integer.bitCount(layout.living()) < CELLS / 2) { // rows of two sparse grids can make any board
            return;
        }
        Position position = positions.find(layout, latest);
        if (position != null || isEcho()) {
            doubts.clear();
            used = count;
            echoes += position == null ? 1 : 0;
        } else if (looksLikeABoard(layout, evenlySpaced)) {
            doubts.add(new Doubt(lines[0], layout, count));
        }
        right += position == null ? 0 : 1;
        if (position != null && wrong == null) {
            latest = position;
            seen.add(position);
        }
    }

    private boolean isEcho() {
        return IntStream.range(0, CELLS)
                .allMatch(i -> fish[i] == input[2 * i] && (!way.hasDirections() || directions[i] == input[2 * i + 1]));
    }

    /**
     * Either it is two cells from a real position. Or it has the form of a board (even rows, a fish too high for a
     * direction, at most two marks for "no fish", no two columns of coordinates), and also a real position's fish but
     * for two, unless the output has nothing else of its width.
     */
    private boolean looksLikeABoard(Layout layout, boolean evenlySpaced) {
        int living = layout.living();
        int empty = layout.cellsOf(0).length;
        if (Integer.bitCount(living) < SIDE) {
            return false;
        }
        Set<Integer> marks = new HashSet<>();
        int wideColumns = 0; // one bit for each that holds more than a coordinate
        for (int cell = 0; cell < CELLS; cell++) {
            wideColumns |= fish[cell] < 0 || fish[cell] > SIDE ? 1 << (cell % SIDE) : 0;
            if (layout.fish(printed(cell)) == 0) {
                marks.add(fish[cell]);
            }
        }
        boolean mostDiffer = 4 * Integer.bitCount(living) >= 3 * (CELLS - empty);
        boolean plain = living >> 9 != 0 && marks.size() <= 2 && Integer.bitCount(wideColumns) > 2;
        int repeats = CELLS - empty - Integer.bitCount(living);
        boolean alone = (mostDiffer || lastWithWords < lines[0]) && count == height * (right + impossible + echoes + 1);
        return (evenlySpaced
                        && plain
                        && (alone
                                || positions.strangers(living) + repeats <= Math.min(2, Integer.bitCount(living) / 4)))
                || (mostDiffer && wrong == null && positions.distance(layout) <= 2);
    }

    /** Whether it has read a position that is more than an echo of the input. */
    boolean isProven() {
        return seen.stream().anyMatch(position -> position.round().depth > 1 || position.showsItsRound()) || right > 1;
    }

    /**
     * Of the doubts that overlap, one was the board: the closest to a position, or where that no longer matters, the
     * fullest.
     */
    void settle() {
        if (!doubts.isEmpty()) {
            Doubt board = Collections.min(
                    doubts,
                    Comparator.comparingInt(doubt -> wrong == null
                            ? positions.distance(doubt.layout)
                            : -Integer.bitCount(doubt.layout.living())));
            wrong = wrong == null ? board : wrong;
            impossible++;
            used = board.end;
            doubts.clear();
        }
    }
}
