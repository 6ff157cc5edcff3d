package sharkyut.input;

import java.io.IOException;
import java.io.Reader;
import java.util.Map;
import java.util.function.BooleanSupplier;

/** Debug output, a line at a time, as the numbers on each. All else on a line is ignored. It needs constant memory. */
public final class NumberLines {
    /** A cell without a number: a lone '.', '-' or '_', or None, null or []. */
    public static final int BLANK = Integer.MIN_VALUE;

    /** The shark's mark: a lone 'S', or the like. */
    public static final int MARKER = Integer.MIN_VALUE + 1;

    /** A line with more numbers than this is said to have this many. */
    private static final int CAPACITY = 33;

    private static final Map<String, Integer> CELL_WORDS =
            Map.of("S", MARKER, "X", MARKER, "상어", MARKER, "None", BLANK, "null", BLANK);

    private static final int HUGE = 100_000_000;
    private static final char ESCAPE = 27;

    private final int[] cells = new int[CAPACITY];
    private final int[] numbers = new int[CAPACITY];
    private final char[] buffer = new char[8192];
    private final StringBuilder word = new StringBuilder();
    private final Reader text;
    private final BooleanSupplier wasCut;
    private int position;
    private int filled;
    private int ahead = ' ';
    private int cellCount;
    private int count;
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
        count = 0;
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
            numbers[Math.min(count, CAPACITY - 1)] = first == '-' ? -value : value;
            count = Math.min(count + 1, CAPACITY);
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
        } else if (first == '[' && ahead == ']') {
            addCell(BLANK);
        } else if (".-_·@*#".indexOf(first) >= 0 && !touches(before, first) && !touches(ahead, first)) {
            addCell("@*#".indexOf(first) >= 0 ? MARKER : BLANK);
        }
        return first;
    }

    private static boolean touches(int neighbour, int sign) {
        return neighbour == sign || neighbour == '>' || Character.isLetterOrDigit(neighbour);
    }

    private static boolean isDigit(int c) {
        return c >= '0' && c <= '9';
    }

    private void addCell(int value) {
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

    /** The line's numbers are the first {@link #count} of these. */
    public int[] numbers() {
        return numbers;
    }

    public int count() {
        return count;
    }

    /** The same, with BLANK and MARKER among them: the first {@link #cellCount} of these. */
    public int[] cells() {
        return cells;
    }

    public int cellCount() {
        return cellCount;
    }
}
