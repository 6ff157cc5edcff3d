package sharkyut.tools;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import sharkyut.diagnosis.Trial;
import sharkyut.judge.Build;
import sharkyut.judge.Case;
import sharkyut.judge.Judge;
import sharkyut.judge.Language;
import sharkyut.judge.Program;
import sharkyut.puzzle.Variant;
import sharkyut.support.Subject;

/**
 * How often stress names programs that do not share its model: contestant-style solutions with one or two slips put in.
 * A name counts as right if it predicts the program on fresh inputs. It needs python3 and g++.
 */
public final class ContestantBenchmark {
    private static final Path FOLDER = Path.of("src/test/resources/contestants");
    private static final int FRESH_INPUTS = Integer.getInteger("fresh", 100);

    private ContestantBenchmark() {}

    public static void main(String[] args) throws IOException {
        Map<String, Integer> tally = new TreeMap<>();
        for (String row : Files.readAllLines(FOLDER.resolve(System.getProperty("slips", "held-out.tsv"))).stream()
                .skip(1)
                .toList()) {
            String[] cells = row.replace("\\n", "\n").split("\t", -1);
            if (cells[0].matches(System.getProperty("only", ".*"))) {
                tally.merge(measure(cells), 1, Integer::sum);
            }
        }
        System.out.println(tally);
    }

    private static Path write(String[] cells) throws IOException {
        String source = Files.readString(FOLDER.resolve(cells[1]));
        for (int old = 3; old + 1 < cells.length && !cells[old].isEmpty(); old += 2) {
            source = source.replace(cells[old], cells[old + 1]);
        }
        Path folder = Files.createDirectories(Path.of("target/contestants"));
        return Files.writeString(folder.resolve(cells[0] + "." + FilenameUtils.getExtension(cells[1])), source);
    }

    private static String measure(String[] cells) throws IOException {
        Subject subject = cells[0].startsWith("yut") ? Subject.YUT : Subject.SHARK;
        try (var build = new Build(command -> {})) {
            Program program = build.of(write(cells), Language.ofSource(cells[1]).orElseThrow());
            Trial trial = Trial.of(subject, program, 1, 1);
            Variant named = subject.assuming(trial.suspects());
            var misses = new AtomicInteger();
            Stream<Case> fresh = subject.sample(2, trial.suspects().isEmpty() ? 0 : FRESH_INPUTS).stream()
                    .map(input ->
                            Case.solved(subject.puzzle, "", input).expecting(String.valueOf(named.answer(input))));
            new Judge(program, Duration.ofMinutes(1), 2, () -> {})
                    .run(fresh.iterator(), result -> true, result -> result.passed() || misses.incrementAndGet() > 0);
            String outcome = trial.report().failure() == null
                    ? "not broken"
                    : trial.suspects().isEmpty() ? "no name" : misses.get() > 0 ? "named wrongly" : "named";
            System.out.printf(
                    "%-8s %-13s %3d runs  [%s] %s%n", cells[0], outcome, trial.runs(), trial.suspects(), cells[2]);
            return outcome;
        }
    }
}
