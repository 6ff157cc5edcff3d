package sharkyut.shark.story;

import static sharkyut.shark.model.Sea.CELLS;
import static sharkyut.shark.model.Sea.SIDE;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import sharkyut.shark.story.Positions.Position;

/**
 * One way to read debug output: so many numbers a line, with fish and directions each counted from 0 or from 1. Any
 * four rows in succession may be a board, because other lines may have as many numbers. So four that are no position
 * are held against the program only once it is clear that none of them belongs to a right board.
 */
final class Reading {
    /** Rows that resemble a board but are none, with the count of lines read up to their end. */
    record Doubt(long line, Layout layout, long end) {}

    /** With fewer fish, rows of two different grids can make a position by chance. */
    private static final int UNMISTAKABLE = 8;

    final Positions positions;
    final boolean directions;
    final int fishBase;
    final int directionBase;
    long possible;
    long impossible;

    // These stop changing at the first wrong board.
    final Set<Layout> seen = new HashSet<>();
    final BitSet phasesSeen = new BitSet();

    @Nullable
    Position latest;

    @Nullable
    Doubt wrong;

    private final int height;
    private final int[] window = new int[CELLS];
    private final int[] printedFish = new int[CELLS];
    private final long[] lines;
    private final List<Doubt> doubts = new ArrayList<>();
    private final Layout echoedInput;
    private long count;
    private long used;
    private long lastWithWords;

    Reading(int[] input, Positions positions, int width, int fishBase, int directionBase) {
        this.positions = positions;
        this.fishBase = fishBase;
        this.directionBase = directionBase;
        directions = hasDirections(width);
        height = width < CELLS ? SIDE : 1;
        lines = new long[height];
        echoedInput = new Layout(IntStream.range(0, CELLS)
                .map(i -> cell(input[2 * i], input[2 * i + 1]))
                .toArray());
    }

    static boolean hasDirections(int width) {
        return width == 2 * SIDE || width == 2 * CELLS;
    }

    void accept(long line, int[] numbers, boolean hasWords) {
        int kept = CELLS - CELLS / height;
        System.arraycopy(window, CELLS - kept, window, 0, kept);
        System.arraycopy(printedFish, CELLS - kept, printedFish, 0, kept);
        for (int i = 0; kept + i < CELLS; i++) {
            printedFish[kept + i] = numbers[directions ? 2 * i : i];
            window[kept + i] = cell(printedFish[kept + i], directions ? numbers[2 * i + 1] : 0);
        }
        System.arraycopy(lines, 1, lines, 0, height - 1);
        lines[height - 1] = line;
        lastWithWords = hasWords ? line : lastWithWords;
        if (++count - used >= height) {
            look(new Layout(window));
        }
        if (!doubts.isEmpty() && count - doubts.get(0).end == height - 1) {
            settle();
        }
    }

    private int cell(int fish, int direction) {
        int number = fish + 1 - fishBase;
        int heading = direction + 1 - directionBase;
        int shown = !directions ? 0 : heading >= 1 && heading <= 8 ? heading : Layout.NO_DIRECTION;
        return number < 1 || number > CELLS ? 0 : 16 * number + shown;
    }

    private void look(Layout layout) {
        boolean evenlySpaced = height == 1
                || (lines[1] - lines[0] == lines[2] - lines[1] && lines[3] - lines[2] == lines[1] - lines[0]);
        if (!evenlySpaced && Integer.bitCount(layout.living()) < UNMISTAKABLE) {
            return;
        }
        Position position = positions.find(layout, latest);
        if (position != null || layout.equals(echoedInput)) {
            doubts.clear();
            used = count;
        } else if (isDoubtful(layout, evenlySpaced)) {
            doubts.add(new Doubt(lines[0], new Layout(window.clone()), count));
        }
        possible += position == null ? 0 : 1;
        if (position != null && wrong == null) {
            latest = position;
            seen.add(position.layout());
            phasesSeen.set(position.phase());
        }
    }

    /** Rows that are oddly spaced, or could be coordinates, have to be very near a position. */
    private boolean isDoubtful(Layout layout, boolean evenlySpaced) {
        boolean resembles = positions.resembles(layout);
        if (!resembles && !isBareGrid(layout)) {
            return false;
        }
        int wideColumns = 0; // one bit for each that holds more than a coordinate
        for (int cell = 0; cell < CELLS; cell++) {
            wideColumns |= printedFish[cell] < 0 || printedFish[cell] > SIDE ? 1 << (cell % SIDE) : 0;
        }
        return (evenlySpaced && Integer.bitCount(wideColumns) > 2)
                || (resembles && wrong == null && positions.distance(layout) <= 2);
    }

    /**
     * A bad swap loses or doubles so many fish that only the form shows a board: no words, at most two marks for "no
     * fish", and numbers too high for directions.
     */
    private boolean isBareGrid(Layout layout) {
        int living = layout.living();
        if (lastWithWords >= lines[0] || Integer.bitCount(living) < 4 || living >> 10 == 0) {
            return false;
        }
        Set<Integer> marks = new HashSet<>();
        for (int cell = 0; cell < CELLS && marks.size() <= 2; cell++) {
            if (layout.fish(cell) == 0) {
                marks.add(printedFish[cell]);
            }
        }
        return marks.size() <= 2;
    }

    /** Whether it has read a position that is more than an echo of the input. */
    boolean isProven() {
        return possible > 1 || (latest != null && latest.index() > 0);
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
