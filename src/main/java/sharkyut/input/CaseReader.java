package sharkyut.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.StringReader;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads the cases of one input. Every case it returns is valid; anything else is a {@link BadInputException}. */
public final class CaseReader {
    /** How to read. */
    public enum Mode {
        /** One case or more, in place of exactly one. */
        BATCH,
        /** Only the judge's exact form. */
        STRICT,
        /** A person is typing: don't wait for the end of input after a single case. */
        INTERACTIVE
    }

    private static final long NO_COUNT = -1;

    private final Format format;
    private final List<Format> allFormats;
    private final boolean batch;
    private final boolean strict;
    private final boolean interactive;
    private final Lines lines;
    private final Words words;
    private final PartialCase partial;
    private final ExactCases exact;

    private long promised = NO_COUNT;
    private long countLine;
    private long cases;
    private boolean skippedLabel;
    private long firstLine; // of the current case
    private long lastLine; // with lastColumn, where the data read so far ends
    private int lastColumn;

    /** All formats are given so that an error can tell when the input belongs to another puzzle. */
    public static CaseReader open(
            String source, InputStream bytes, Format format, List<Format> allFormats, Set<Mode> modes)
            throws IOException {
        Reader text = modes.contains(Mode.STRICT) ? new InputStreamReader(bytes, UTF_8) : Decoder.decode(bytes);
        return new CaseReader(source, text, format, allFormats, modes);
    }

    private CaseReader(String source, Reader text, Format format, List<Format> allFormats, Set<Mode> modes) {
        this.format = format;
        this.allFormats = allFormats;
        batch = modes.contains(Mode.BATCH);
        strict = modes.contains(Mode.STRICT);
        interactive = modes.contains(Mode.INTERACTIVE);
        lines = new Lines(source, text, batch);
        words = new Words(lines, format.size() + 1);
        partial = new PartialCase(format);
        exact = new ExactCases(format);
    }

    /** The first case, which every input must have. Without BATCH, this also checks that nothing follows it. */
    public int[] first() throws IOException {
        try {
            if (!nextDataLine()) {
                throw lines.error(1, 1, "no input", wholeCase());
            }
            if (batch && words.count() == 1 && words.value(0) != Words.NOT_A_NUMBER) {
                readLoneNumber();
            }
            int[] numbers = readCase();
            if (!batch) {
                expectEnd();
            }
            return numbers;
        } catch (BadInputException error) {
            throw withHint(error);
        }
    }

    /** The next case after the first, or null at the end. */
    public int @Nullable [] next() throws IOException {
        int[] numbers = cases == promised ? null : exact.read(lines);
        if (numbers != null) {
            cases++;
            return numbers;
        }
        if (nextDataLine()) {
            return readCase();
        }
        if (cases < promised) {
            throw lines.error(countLine, 1, "a count of " + promised, cases + ", the number of cases that follow");
        }
        return null;
    }

    /** A lone first number is a count if several numbers follow it, or a label, which cannot be inside a case. */
    private void readLoneNumber() throws IOException {
        long lone = words.value(0);
        BadInputException outOfRange = words.unexpected(0, partial.expected());
        notePosition();
        boolean more = nextDataLine();
        if (more && (words.count() > 1 || skippedLabel)) {
            promised = lone;
            countLine = lastLine;
        } else if (!partial.offer(lone)) {
            throw outOfRange;
        } else if (!more) {
            throw cutShort();
        }
    }

    /** Reads from the current line to the end of the case. */
    private int[] readCase() throws IOException {
        if (cases == promised) {
            throw words.unexpected(0, "the end of input, as the count is " + promised);
        }
        do {
            notePosition();
            for (int word = 0; word < words.count(); word++) {
                if (!partial.offer(words.value(word))) {
                    throw partial.isComplete() ? surplus(word) : words.unexpected(word, partial.expected());
                }
            }
        } while (!partial.isComplete() && nextDataLine());
        if (!partial.isComplete()) {
            throw cutShort();
        }
        cases++;
        return partial.take();
    }

    private void notePosition() {
        lastLine = lines.number();
        lastColumn = lines.end() - lines.start() + 1;
        if (partial.size() == 0) {
            firstLine = lastLine;
        }
    }

    /** Moves to the next line with words, passing over labels between cases. */
    private boolean nextDataLine() throws IOException {
        skippedLabel = false;
        while (lines.advance()) {
            if (strict) {
                StrictForm.check(lines, format.columns());
            }
            words.split();
            if (words.count() > 0) {
                if (partial.size() > 0 || !words.isLabel()) {
                    return true;
                }
                skippedLabel = true;
            }
        }
        return false;
    }

    private void expectEnd() throws IOException {
        if (interactive) {
            lines.stopWaiting();
        }
        if (nextDataLine()) {
            throw surplus(0);
        }
    }

    private BadInputException surplus(int word) {
        return words.unexpected(
                word,
                batch
                        ? "the end of the line after the " + format.size() + " numbers begun on line " + firstLine
                        : "the end of input after " + wholeCase() + " (for several cases, use --batch)");
    }

    private BadInputException cutShort() {
        return lines.error(lastLine, lastColumn, "the end of input after number " + partial.size(), wholeCase());
    }

    private String wholeCase() {
        return "the " + format.size() + " numbers of a " + format.name() + " case";
    }

    private BadInputException withHint(BadInputException error) {
        for (Format other : allFormats) {
            if (!other.equals(format) && beginsWithCase(lines.opening(), other)) {
                return new BadInputException(error.getMessage() + "; this looks like input for " + other.name());
            }
        }
        return error;
    }

    private static boolean beginsWithCase(String text, Format format) {
        try {
            new CaseReader("", new StringReader(text), format, List.of(), Set.of(Mode.BATCH)).first();
            return true;
        } catch (IOException notThisFormat) {
            return false;
        }
    }
}
