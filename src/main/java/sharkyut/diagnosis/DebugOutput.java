package sharkyut.diagnosis;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static sharkyut.output.Message.say;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.BoundedInputStream;
import org.apache.commons.io.output.ProxyOutputStream;
import sharkyut.input.Decoder;
import sharkyut.input.NumberLines;
import sharkyut.judge.Case;
import sharkyut.judge.Judge;
import sharkyut.language.Language;
import sharkyut.output.Columns;
import sharkyut.process.Execution;
import sharkyut.puzzle.Comparison;
import sharkyut.puzzle.Puzzle;

/** Reads what a program printed while it ran, up to a limit, and says how to print something that can be read. */
public final class DebugOutput {
    static final int LIMIT_MIB = 64;
    static final long LIMIT = (long) LIMIT_MIB << 20;

    private DebugOutput() {}

    public static Comparison compare(Puzzle puzzle, int[] numbers, InputStream printed, boolean asked)
            throws IOException {
        var bounded = BoundedInputStream.builder()
                .setInputStream(printed)
                .setMaxCount(LIMIT + 1)
                .get();
        BooleanSupplier wasCut = () -> bounded.getCount() > LIMIT;
        Comparison found = puzzle.compare(numbers, new NumberLines(Decoder.decode(bounded), wasCut), asked);
        String cut = wasCut.getAsBoolean() ? say("compare.cut", LIMIT_MIB) + "\n" : "";
        return new Comparison(found.read(), found.line(), found.details(), found.text() + cut, found.broken());
    }

    /** Runs the program once more, with its stderr kept in a file that nothing can leave behind. */
    static Comparison of(Puzzle puzzle, Judge judge, Case testCase) throws IOException {
        Path file = Files.createTempFile("sharkyut-", ".log");
        try (var log = FileChannel.open(
                file, StandardOpenOption.READ, StandardOpenOption.WRITE, StandardOpenOption.DELETE_ON_CLOSE)) {

            Execution run = judge.program()
                    .run(testCase.input(), judge.limits(), new ProxyOutputStream(Channels.newOutputStream(log)) {
                        @Override
                        protected void beforeWrite(int count) throws IOException {
                            out = log.size() > LIMIT ? OutputStream.nullOutputStream() : out;
                        }
                    });
            if (run.exitCode() != 0) {
                dropLastLine(log);
            }
            return compare(puzzle, testCase.numbers(), Channels.newInputStream(log.position(0)), false);
        }
    }

    /** A program that was stopped may have been in the middle of a number. */
    private static void dropLastLine(FileChannel log) throws IOException {
        long start = Math.max(0, log.size() - 1024);
        String end = new String(Channels.newInputStream(log.position(start)).readAllBytes(), ISO_8859_1);
        log.truncate(log.size() > LIMIT ? log.size() : start + end.lastIndexOf('\n') + 1);
    }

    /** The lines to add, in each of these languages. */
    public static String advice(Puzzle puzzle, List<Language> languages) throws IOException {
        var text = new StringBuilder(Columns.wrap(say(puzzle.name() + ".compare.advice")));
        for (String ending : languages.stream()
                .map(language -> language.endings().get(0).replaceFirst("^c$", "cpp"))
                .distinct()
                .toList()) {
            String name = "print-" + puzzle.name() + "." + ending;
            text.append(
                    IOUtils.toString(DebugOutput.class.getResource(name), UTF_8).indent(4));
        }
        return text.toString();
    }
}
