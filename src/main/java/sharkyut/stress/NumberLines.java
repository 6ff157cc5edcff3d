package sharkyut.stress;

import java.io.IOException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sharkyut.input.Lines;
import sharkyut.input.Token;

/** Reads debug output a line at a time, in constant memory, as numbers and signs for cells, such as . or S. */
public final class NumberLines {
    // These stand for the cells that are no number: an empty one, and the shark's mark.
    private static final int BLANK = Integer.MIN_VALUE;
    private static final int MARKER = Integer.MIN_VALUE + 1;

    private static final Set<String> BLANKS = Set.of(".", "-", "_", "·", "None", "null");
    private static final Set<String> MARKERS = Set.of("S", "s", "X", "x", "@", "*", "#", "상어");
    private static final Pattern COLOUR = Pattern.compile("\033[\\[;\\d]*m?");

    private final int[] cells = new int[Lines.LONGEST + 1];

    /** Marks the cells that stand in brackets two at a time, as a fish and its direction do. */
    private final BitSet paired = new BitSet();

    private final Lines lines;
    private final BooleanSupplier wasCut;
    private String text = "";
    private int count;

    /** If the text turns out to have been cut, its unfinished last line is left out. */
    public NumberLines(Reader text, BooleanSupplier wasCut) {
        lines = new Lines(text);
        this.wasCut = wasCut;
    }

    /** Moves to the next line. Past the last one, returns false. */
    public boolean advance() throws IOException {
        String line = lines.next();
        if (line == null || (!lines.isEnded() && wasCut.getAsBoolean())) {
            return false;
        }
        text = line;
        read(" " + (line.contains("\033") ? COLOUR.matcher(line).replaceAll(" ") : line) + " ");
        return true;
    }

    private void read(String line) {
        count = 0;
        paired.clear();
        int opened = Integer.MIN_VALUE;
        for (Token token : Token.in(line)) {
            int start = token.start();
            if (token.isNumber()) {
                boolean negative = line.charAt(start - 1) == '-' && !Character.isDigit(line.charAt(start - 2));
                cells[count++] = (int) Math.min(token.value(), Integer.MAX_VALUE / 2) * (negative ? -1 : 1);
            } else if (line.startsWith("[]", start)) {
                cells[count++] = BLANK;
            } else if ("[({".indexOf(line.charAt(start)) >= 0) {
                opened = count;
            } else if ("])}".indexOf(line.charAt(start)) >= 0) {
                paired.set(opened == count - 2 ? opened : count, count);
                opened = Integer.MIN_VALUE;
            } else {
                String sign = line.substring(start, token.end());
                if ((BLANKS.contains(sign) || MARKERS.contains(sign)) && standsAlone(line, token)) {
                    cells[count++] = BLANKS.contains(sign) ? BLANK : MARKER;
                }
            }
        }
    }

    /** Whether a sign is a cell by itself, and not a part of something such as "-1", "1.5", "---" or "->". */
    private static boolean standsAlone(String line, Token sign) {
        char first = line.charAt(sign.start());
        return Character.isLetter(first)
                || IntStream.of(line.charAt(sign.start() - 1), line.charAt(sign.end()))
                        .noneMatch(beside -> beside == first || beside == '>' || Character.isLetterOrDigit(beside));
    }

    /** The number of the current line, from 1. */
    public long number() {
        return lines.number();
    }

    public String text() {
        return text;
    }

    public int[] numbers() {
        return repeated(i -> cells[i] <= MARKER ? 0 : 1);
    }

    /**
     * The line as cells of a board, in each way that has a wanted length. Among pairs of fish and direction, anything
     * outside the brackets, a blank or the shark's mark may stand for a whole pair.
     */
    public List<int[]> asCells(IntPredicate wanted) {
        int[] numbers = numbers();
        List<int[]> ways = new ArrayList<>(wanted.test(count) ? List.of(repeated(i -> 1)) : List.of());
        boolean amongPairs = !paired.isEmpty() || Arrays.stream(numbers).allMatch(number -> number <= 0);
        if (amongPairs || numbers.length < count) {
            Stream.of(
                            repeated(i -> amongPairs && !paired.get(i) ? 2 : 1),
                            repeated(i -> cells[i] == BLANK ? 2 : 1),
                            repeated(i -> cells[i] <= MARKER ? 2 : 1))
                    .filter(way -> way.length > count && (way.length == 8 || way.length == 32))
                    .findFirst()
                    .ifPresent(ways::add);
        }
        return ways.isEmpty() && wanted.test(numbers.length) ? List.of(numbers) : ways;
    }

    private int[] repeated(IntUnaryOperator times) {
        int[] all = new int[2 * count];
        int length = 0;
        for (int i = 0; i < count; i++) {
            Arrays.fill(all, length, length + times.applyAsInt(i), cells[i]);
            length += times.applyAsInt(i);
        }
        return Arrays.copyOf(all, length);
    }
}
