package sharkyut.stress;

import static java.nio.charset.StandardCharsets.UTF_8;
import static sharkyut.output.Message.say;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URL;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.BoundedInputStream;
import org.apache.commons.io.output.ThresholdingOutputStream;
import sharkyut.input.Decoder;
import sharkyut.judge.Case;
import sharkyut.judge.Failure;
import sharkyut.judge.Judge;
import sharkyut.judge.Result;
import sharkyut.judge.language.Language;
import sharkyut.output.Columns;
import sharkyut.puzzle.Puzzle;

/**
 * What a program printed while it ran, up to a limit.
 *
 * @param isAskedAbout whether a person gave it to {@code --compare}, so that even a doubtful line is meant to be read
 * @param answer the one that the program gave, if it is known
 */
public record DebugOutput(NumberLines lines, boolean isAskedAbout, Optional<Integer> answer) {
    private static final int LIMIT_MIB = 64;
    private static final int LIMIT = LIMIT_MIB << 20;

    public static Comparison compare(Rulebook rulebook, int[] numbers, InputStream printed) throws IOException {
        var bounded = BoundedInputStream.builder()
                .setInputStream(printed)
                .setMaxCount(LIMIT + 1)
                .get();
        BooleanSupplier wasCut = () -> bounded.getCount() > LIMIT;
        Comparison found = rulebook.compare(
                numbers, new DebugOutput(new NumberLines(Decoder.decode(bounded), wasCut), true, Optional.empty()));
        String cut = wasCut.getAsBoolean() ? say("compare.cut", LIMIT_MIB) + "\n" : "";
        String text = found.text() + rulebook.legend(found.text()) + cut;
        return new Comparison(found.read(), found.line(), found.details(), text, found.broken());
    }

    /** Runs the program once more, and keeps its stderr. One that was stopped may have been in the middle of a line. */
    public static Comparison of(Rulebook rulebook, Judge judge, Failure failure) throws IOException {
        Case testCase = failure.testCase();
        var kept = new ByteArrayOutputStream();
        var log = new ThresholdingOutputStream(
                LIMIT, null, stream -> stream.isThresholdExceeded() ? OutputStream.nullOutputStream() : kept);
        Result run = judge.run(testCase, judge.program(), testCase.input(), judge.limits(), log);
        var text = Decoder.decode(new ByteArrayInputStream(kept.toByteArray()));
        var lines = new NumberLines(text, () -> run.exitCode() != 0 || log.isThresholdExceeded());
        return rulebook.compare(testCase.numbers(), new DebugOutput(lines, false, failure.answer()));
    }

    /** Tells which lines to add to a program, in each of these languages that has any. */
    public static String advice(Puzzle puzzle, List<Language> languages) throws IOException {
        Set<String> prints = new LinkedHashSet<>();
        for (Language language : languages) {
            String ending = language.endings().get(0).replaceFirst("^c$", "cpp"); // the lines for C++ are plain C
            URL lines = DebugOutput.class.getResource("prints/print-" + puzzle.name() + "." + ending);
            prints.add(lines == null ? "" : IOUtils.toString(lines, UTF_8).indent(4));
        }
        return Columns.wrap(say(puzzle.name() + ".compare.advice")) + String.join("", prints);
    }
}
