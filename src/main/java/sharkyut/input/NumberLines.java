package sharkyut.input;

import java.io.IOException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.Stream;

/** Debug output, a line at a time, as the numbers on each. All else on a line is ignored. It needs constant memory. */
public final class NumberLines {
    /** A cell without a number: a lone '.', '-' or '_', or None, null or []. */
    private static final int BLANK = Integer.MIN_VALUE;

    /** The shark's mark: a lone 'S', or the like. */
    private static final int MARKER = Integer.MIN_VALUE + 1;

    /** A line with more numbers than this is said to have this many. */
    private static final int CAPACITY = 33;

    private static final Map<String, Integer> CELL_WORDS =
            Map.of("S", MARKER, "s", MARKER, "x", MARKER, "X", MARKER, "상어", MARKER, "None", BLANK, "null", BLANK);

    private static final int HUGE = 100_000_000;
    private static final char ESCAPE = 27;

    private final int[] cells = new int[CAPACITY];
    /** Whether each cell is one of two that brackets enclose. */
    private final boolean[] paired = new boolean[CAPACITY];

    private final char[] buffer = new char[8192];
    private final StringBuilder word = new StringBuilder();
    private final Reader text;
    private final BooleanSupplier wasCut;
    private int position;
    private int filled;
    private int ahead = ' ';
    private int cellCount;
    private int groupStart;
    private boolean hasWords;
    private long number;

    /** If the text turns out to have been cut, its unfinished last line is left out. */
    public NumberLines(Reader text, BooleanSupplier wasCut) {
        this.text = text;
        this.wasCut = wasCut;
    }

    /** Moves to the next line. Past the last one, returns false. */
    public boolean advance() throws IOException {
        if (ahead < 0) {
            return false;
        }
        number++;
        groupStart = -1;
        cellCount = 0;
        hasWords = false;
        for (int before = ' '; ahead >= 0 && ahead != '\n' && ahead != '\r'; ) {
            before = readToken(before);
        }
        int ending = take();
        if (ending == '\r' && ahead == '\n') {
            take();
        }
        return ending >= 0 || !wasCut.getAsBoolean();
    }

    /** Returns the token's last character. */
    private int readToken(int before) throws IOException {
        int first = take();
        if (isDigit(first) || (first == '-' && isDigit(ahead) && !isDigit(before))) {
            int value = first == '-' ? 0 : first - '0';
            while (isDigit(ahead)) {
                value = Math.min(HUGE, value * 10 + take() - '0');
            }
            addCell(first == '-' ? -value : value);

            return '0';
        }
        if (Character.isLetter(first)) {
            word.setLength(0);
            for (word.append((char) first); Character.isLetter(ahead); word.setLength(Math.min(word.length(), 5))) {
                word.append((char) take());
            }
            Integer cell = CELL_WORDS.get(word.toString());
            hasWords |= cell == null;
            if (cell != null) {
                addCell(cell);
            }
        } else if (first == ESCAPE) { // a colour has numbers in it
            while (ahead == '[' || ahead == ';' || isDigit(ahead)) {
                take();
            }
            if (ahead == 'm') {
                take();
            }
            return ' ';
        } else if ("[({".indexOf(first) >= 0) {
            groupStart = cellCount;
        } else if ("])}".indexOf(first) >= 0) {
            closeGroup(before);
        } else if (".-_·@*#".indexOf(first) >= 0 && !touches(before, first) && !touches(ahead, first)) {
            addCell("@*#".indexOf(first) >= 0 ? MARKER : BLANK);
        }
        return first;
    }

    private void closeGroup(int before) {
        if (groupStart == cellCount && before == '[') {
            addCell(BLANK);
        } else if (groupStart >= 0 && groupStart == cellCount - 2) {
            Arrays.fill(paired, groupStart, cellCount, true);
        }
        groupStart = -1;
    }

    private static boolean touches(int neighbour, int sign) {
        return neighbour == sign || neighbour == '>' || Character.isLetterOrDigit(neighbour);
    }

    private static boolean isDigit(int c) {
        return c >= '0' && c <= '9';
    }

    private void addCell(int value) {
        paired[Math.min(cellCount, CAPACITY - 1)] = false;
        cells[Math.min(cellCount, CAPACITY - 1)] = value;
        cellCount = Math.min(cellCount + 1, CAPACITY);
    }

    private int take() throws IOException {
        if (position == filled) {
            filled = ahead < 0 ? 0 : Math.max(0, text.read(buffer));
            position = 0;
        }
        int taken = ahead;
        ahead = position < filled ? buffer[position++] : -1;
        return taken;
    }

    /** Whether the line has any word that is no cell. */
    public boolean hasWords() {
        return hasWords;
    }

    /** The line's place, from 1. */
    public long number() {
        return number;
    }

    public int[] numbers() {
        return repeated(i -> cells[i] == BLANK || cells[i] == MARKER ? 0 : 1);
    }

    /**
     * The line as cells of a board, in each way that has a wanted length. Among pairs of fish and direction, a blank,
     * the shark's mark or anything outside the brackets may stand for a whole pair.
     */
    public List<int[]> asCells(IntPredicate wanted) {
        int[] plain = Arrays.copyOf(cells, cellCount);
        int pairs = 0;
        int signs = 0;
        for (int i = 0; i < cellCount; i++) {
            pairs += paired[i] ? 1 : 0;
            signs += cells[i] == BLANK || cells[i] == MARKER ? 1 : 0;
        }
        List<int[]> ways = new ArrayList<>(wanted.test(cellCount) ? List.of(plain) : List.of());
        boolean lone = (pairs > 0 && pairs < cellCount)
                || signs > 0
                || (cellCount == 4 && Arrays.stream(plain).allMatch(cell -> cell <= 0));
        if (lone) {
            Stream.of(
                            repeated(i -> paired[i] ? 1 : 2),
                            repeated(i -> cells[i] == BLANK ? 2 : 1),
                            repeated(i -> cells[i] <= MARKER ? 2 : 1))
                    .skip(pairs > 0 || Arrays.stream(plain).allMatch(cell -> cell <= 0) ? 0 : 1)
                    .filter(way -> way.length > cellCount && (way.length == 8 || way.length == 32))
                    .findFirst()
                    .ifPresent(ways::add);
        }
        return ways.isEmpty() && signs > 0 && wanted.test(cellCount - signs) ? List.of(numbers()) : ways;
    }

    private int[] repeated(IntUnaryOperator times) {
        int[] all = new int[2 * cellCount];
        int length = 0;
        for (int i = 0; i < cellCount; i++) {
            Arrays.fill(all, length, length + times.applyAsInt(i), cells[i]);
            length += times.applyAsInt(i);
        }
        return Arrays.copyOf(all, length);
    }
}
