package sharkyut.input;

import static java.nio.charset.StandardCharsets.UTF_8;
import static sharkyut.output.Message.message;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import sharkyut.output.Message;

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
    private boolean onlyNumbers;
    private boolean beganAlone = true; // whether the latest case has a single number on its first line
    private int arrow = -1; // where in the line a marked answer begins
    private long firstLine; // of the current case
    private long lastLine; // with lastColumn, where the data read so far ends
    private int lastColumn;

    /** Reads a file or a pipe. All formats are given so that an error can tell when the input is another puzzle's. */
    public static CaseReader open(
            String source, InputStream bytes, Format format, List<Format> allFormats, Set<Mode> modes)
            throws IOException {
        Reader text = modes.contains(Mode.STRICT) ? new InputStreamReader(bytes, UTF_8) : Decoder.decode(bytes);
        return new CaseReader(source, text, format, allFormats, modes);
    }

    public CaseReader(String source, Reader text, Format format, List<Format> allFormats, Set<Mode> modes) {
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
                throw lines.error(1, 1, message("found.nothing"), wholeCase());
            }
            if (batch && words.isLoneNumber()) {
                readLoneNumber();
            }
            int[] numbers = readCase();
            if (!batch) {
                expectEnd();
            }
            return numbers;
        } catch (BadInputException error) {
            throw Hints.added(error, lines, format, allFormats, batch);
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
            throw lines.error(countLine, 1, message("found.count", promised), message("expected.count", cases));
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
            throw words.unexpected(0, message("expected.counted-end", promised));
        }
        do {
            notePosition();
            for (int word = 0; word < words.count(); word++) {
                if (!partial.offer(words.value(word))) {
                    throw partial.isComplete() ? surplus(word) : words.unexpected(word, partial.expected());
                }
            }
            if (arrow >= 0 && !partial.isComplete()) {
                throw lines.error(lines.start() + arrow, message("found.answer"), partial.expected());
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
            beganAlone = words.count() == 1;
        }
    }

    /** Moves to the next line with data, passing over labels and marked answers between cases. */
    private boolean nextDataLine() throws IOException {
        skippedLabel = false;
        boolean answerDue = false;
        while (advance()) {
            if (words.count() == 0 && (arrow < 0 || partial.size() == 0)) {
                continue;
            }
            if (partial.size() > 0) {
                return true;
            }
            // Where cases come a number to a line, the number may be the first of a case whose answer was left out.
            if (answerDue
                    && words.isLoneNumber()
                    && words.value(0) < 1000
                    && !(beganAlone && partial.accepts(words.value(0)))) {
                answerDue = false;
            } else if (!onlyNumbers && Labels.isLabel(words.text(), format.number())) {
                answerDue = Labels.isFence(words.text()) ? answerDue : Labels.announcesAnswer(words.text());
                skippedLabel = true;
            } else {
                return true;
            }
        }
        return false;
    }

    private boolean advance() throws IOException {
        if (!lines.advance()) {
            return false;
        }
        if (strict) {
            StrictForm.check(lines, format.columns());
        }
        splitLine();
        if (words.count() == 0 && partial.size() == 0) {
            readLabelledCase();
        }
        return true;
    }

    private void splitLine() {
        onlyNumbers = words.split(lines.end() - lines.start());
        arrow = onlyNumbers ? -1 : Labels.markedAnswer(lines.text().stripTrailing());
        if (arrow >= 0) {
            onlyNumbers = words.split(arrow);
        }
    }

    /** "#1" before exactly one whole case is its label. Before anything else it begins a comment. */
    private void readLabelledCase() {
        int label = Labels.caseNumber(lines.text());
        if (label > 0) {
            Arrays.fill(lines.chars(), lines.start(), lines.start() + label, ' ');
            splitLine();
            var alone = new PartialCase(format);
            if (!IntStream.range(0, words.count()).allMatch(word -> alone.offer(words.value(word)))
                    || !alone.isComplete()) {
                lines.chars()[lines.start()] = '#';
                splitLine();
            }
        }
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
                batch ? message("expected.line-end", format.size(), firstLine) : message("expected.end", wholeCase()));
    }

    private BadInputException cutShort() {
        return lines.error(lastLine, lastColumn, message("found.early-end", partial.size()), wholeCase());
    }

    private Message wholeCase() {
        return message("expected.case", format.size(), format.name());
    }

    /** The count that the input began with, as an error, if it had one. */
    Optional<BadInputException> countAsError(Lines in) {
        return promised == NO_COUNT
                ? Optional.empty()
                : Optional.of(in.error(countLine, 1, message("found.count", promised), message("expected.batch")));
    }
}
