package sharkyut.shark.story;

import static sharkyut.shark.model.Sea.CELLS;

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
 * One way to read debug output: with or without directions, and with fish and directions counted from 0 or from 1.
 * Any four rows in succession may be a board, because other lines may have four numbers too. So four that are no
 * position are held against the program only once it is clear that none of them belongs to a right board.
 */
final class Reading {
    /** Rows that resemble a board but are none, with the count of rows read up to their end. */
    record Doubt(long line, Layout layout, long end) {}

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

    private final int[] window = new int[CELLS];
    private final long[] lines = new long[4];
    private final List<Doubt> doubts = new ArrayList<>();
    private final Layout echoedInput;
    private long rows;
    private long rowsUsed;

    Reading(int[] input, Positions positions, boolean directions, int fishBase, int directionBase) {
        this.positions = positions;
        this.directions = directions;
        this.fishBase = fishBase;
        this.directionBase = directionBase;
        echoedInput = new Layout(IntStream.range(0, CELLS)
                .map(i -> cell(input[2 * i], input[2 * i + 1]))
                .toArray());
    }

    /** Takes the cells of a row, or of a whole board on one line. */
    void accept(long line, int[] numbers, int cells) {
        if (cells == CELLS) {
            settle();
        }
        System.arraycopy(window, cells, window, 0, CELLS - cells);
        for (int i = 0; i < cells; i++) {
            window[CELLS - cells + i] = directions ? cell(numbers[2 * i], numbers[2 * i + 1]) : cell(numbers[i], 0);
        }
        lines[(int) (rows % 4)] = line;
        rows += cells / 4;
        if (rows - rowsUsed >= 4) {
            look(lines[(int) (rows % 4)]);
        }
        if (cells == CELLS || (!doubts.isEmpty() && rows - doubts.get(0).end == 3)) {
            settle();
        }
        rowsUsed = cells == CELLS ? rows : rowsUsed;
    }

    private int cell(int fish, int direction) {
        int number = fish + 1 - fishBase;
        int heading = direction + 1 - directionBase;
        int shown = !directions ? 0 : heading >= 1 && heading <= 8 ? heading : Layout.NO_DIRECTION;
        return number < 1 || number > CELLS ? 0 : 16 * number + shown;
    }

    private void look(long line) {
        var layout = new Layout(window);
        Position position = positions.find(layout, latest);
        if (position != null || layout.equals(echoedInput)) {
            doubts.clear();
            rowsUsed = rows;
        } else if (positions.resembles(layout)) {
            doubts.add(new Doubt(line, new Layout(window.clone()), rows));
        }
        possible += position == null ? 0 : 1;
        if (position != null && wrong == null) {
            latest = position;
            seen.add(position.layout());
            phasesSeen.set(position.phase());
        }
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
            rowsUsed = board.end;
            doubts.clear();
        }
    }
}
