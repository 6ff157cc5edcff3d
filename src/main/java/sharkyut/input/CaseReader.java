package sharkyut.input;

import static java.nio.charset.StandardCharsets.UTF_8;
import static sharkyut.output.Message.message;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.StringReader;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import sharkyut.output.Message;

/** Reads the cases of one input. Every case it returns is valid; anything else is a {@link BadInputException}. */
public final class CaseReader {
    public enum Mode {
        /** The input may hold several cases. */
        BATCH,
        /** Only the judge's exact layout is accepted. */
        STRICT,
        /** A person is typing: don't wait for the end of input after a single case. */
        INTERACTIVE
    }

    private static final int SINGLE_CASE_LIMIT = 1024 * 1024;

    private final Format format;
    private final List<Format> allFormats;
    private final Set<Mode> modes;
    private final Lines lines;
    private final PartialCase partial;
    private final ExactCases exact;

    private CaseLine line;
    private @Nullable CaseLine count;
    private @Nullable CaseLine begunByComment; // a line like "#1 4 3 5 2 1" may hide half of a case
    private long cases;
    private long startLine;
    private boolean skippedLabel;
    private boolean beganAlone = true; // whether the latest case has a single number on its first line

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
        this.modes = modes;
        lines = new Lines(text);
        line = CaseLine.of(source, 1, "");
        partial = new PartialCase(format);
        exact = new ExactCases(format, !modes.contains(Mode.STRICT));
    }

    /** The first case, which every input must have. Without BATCH, this also checks that nothing follows it. */
    public int[] first() throws IOException {
        try {
            CaseLine start = line;
            if (!nextDataLine()) {
                throw start.error(0, message("found.nothing"), wholeCase());
            }
            if (modes.contains(Mode.BATCH) && line.isLoneNumber()) {
                readLoneNumber(line);
            }
            int[] numbers = readCase();
            if (modes.contains(Mode.INTERACTIVE) && !modes.contains(Mode.BATCH)) {
                lines.stopWaiting();
            }
            if (!modes.contains(Mode.BATCH) && nextDataLine()) {
                throw line.unexpected(line.words().get(0), message("expected.end", wholeCase()));
            }
            return numbers;
        } catch (BadInputException error) {
            throw withHint(error);
        }
    }

    /** Reads the start of a bad input again as a batch of each puzzle, to say what it was probably meant as. */
    private BadInputException withHint(BadInputException error) {
        for (Format other : allFormats) {
            var batch = new CaseReader(
                    line.source(), new StringReader(lines.opening()), other, List.of(), Set.of(Mode.BATCH));
            try {
                batch.first();
            } catch (IOException notThisFormat) {
                continue;
            }
            if (!other.equals(format)) {
                return new BadInputException("input.other-puzzle", String.valueOf(error.getMessage()), other.name());
            }
            return batch.count == null || modes.contains(Mode.BATCH)
                    ? error
                    : batch.count.error(0, message("found.count", batch.promised()), message("expected.batch"));
        }
        return error;
    }

    /** The next case after the first, or null at the end. */
    public int @Nullable [] next() throws IOException {
        int[] numbers = cases == promised() ? null : exact.read(lines);
        if (numbers != null) {
            cases++;
            startLine = lines.number() - format.rows() + 1;
            return numbers;
        }
        if (nextDataLine()) {
            return readCase();
        }
        if (count != null && cases < promised()) {
            throw count.error(0, message("found.count", promised()), message("expected.count", cases));
        }
        return null;
    }

    /** The line, from 1, that has the first number of the latest case. */
    public long startLine() {
        return startLine;
    }

    private long promised() {
        return count == null ? -1 : count.words().get(0).value();
    }

    /** A lone first number counts the cases if a line of several numbers or a label follows. Else it begins a case. */
    private void readLoneNumber(CaseLine lone) throws IOException {
        startLine = lone.number();
        boolean more = nextDataLine();
        if (more && (line.words().size() > 1 || skippedLabel)) {
            count = lone;
        } else if (!partial.offer(lone.words().get(0).value())) {
            throw lone.unexpected(lone.words().get(0), partial.expected());
        } else if (!more) {
            throw cutShort(lone);
        }
    }

    /** Reads from the current line to the end of the case. */
    private int[] readCase() throws IOException {
        if (cases == promised()) {
            throw line.unexpected(line.words().get(0), message("expected.counted-end", cases));
        }
        startLine = partial.size() == 0 ? line.number() : startLine;
        beganAlone = partial.size() > 0 || line.words().size() == 1;
        Message enough = modes.contains(Mode.BATCH)
                ? message("expected.line-end", format.size(), line.number() - partial.size())
                : message("expected.end", wholeCase());
        while (true) {
            CaseLine data = line;
            for (Token word : data.words()) {
                if (!partial.offer(word.value())) {
                    throw data.unexpected(word, partial.isComplete() ? enough : partial.expected());
                }
            }
            if (partial.isComplete()) {
                cases++;
                begunByComment = null;
                return partial.take();
            }
            if (begunByComment != null && begunByComment.words().size() + partial.size() == format.size()) {
                throw begunByComment.error(0, message("found.split-label"), message("expected.label-alone"));
            }
            if (data.arrow() >= 0) {
                throw data.error(data.arrow(), message("found.answer"), partial.expected());
            }
            if (!nextDataLine()) {
                throw cutShort(data);
            }
        }
    }

    /** Moves to the next line with data, passing over labels and marked answers between cases. */
    private boolean nextDataLine() throws IOException {
        skippedLabel = false;
        boolean answerDue = false;
        while (advance()) {
            if (line.words().isEmpty() && (line.arrow() < 0 || partial.size() == 0)) {
                continue;
            }
            if (partial.size() > 0) {
                return true;
            }
            // A lone number after a label such as "Output" is skipped as the answer, unless it may begin a case.
            long first = line.words().get(0).value();
            String prose = line.prose();
            if (answerDue && line.isLoneNumber() && first < 1000 && !(beganAlone && partial.accepts(first))) {
                answerDue = false;
            } else if (!prose.isEmpty() && Labels.isLabel(prose, format.number())) {
                answerDue = Labels.isFence(prose) ? answerDue : Labels.announcesAnswer(prose);
                skippedLabel = true;
            } else {
                return true;
            }
        }
        return false;
    }

    private boolean advance() throws IOException {
        String text = lines.next();
        if (text == null) {
            return false;
        }
        line = CaseLine.of(line.source(), lines.number(), text);
        if (text.length() > Lines.LONGEST) {
            throw line.error(Lines.LONGEST, message("found.long-line"), message("expected.short-line", Lines.LONGEST));
        }
        if (!modes.contains(Mode.BATCH) && lines.charactersRead() > SINGLE_CASE_LIMIT) {
            throw line.error(0, message("found.more"), message("expected.less", SINGLE_CASE_LIMIT));
        }
        if (modes.contains(Mode.STRICT)) {
            line.checkStrict(format.columns(), lines.ending());
        }
        if (line.words().isEmpty() && partial.size() == 0) {
            readCaseNumber(text);
        }
        return true;
    }

    /** A line that is "#1" and then exactly one whole case is read as that case, and not as a comment. */
    private void readCaseNumber(String text) {
        var unlabelled = CaseLine.of(line.source(), line.number(), Labels.withoutCaseNumber(text));
        var alone = new PartialCase(format);
        for (Token word : unlabelled.words()) {
            if (!alone.offer(word.value())) {
                return;
            }
        }
        if (alone.isComplete()) {
            line = unlabelled;
        } else if (alone.size() > 0) {
            begunByComment = unlabelled;
        }
    }

    private BadInputException cutShort(CaseLine last) {
        return last.error(last.text().length(), message("found.early-end", partial.size()), wholeCase());
    }

    private Message wholeCase() {
        return message("expected.case", format.size(), format.name());
    }
}
