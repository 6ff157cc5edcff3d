package sharkyut.tools;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;
import sharkyut.judge.Case;
import sharkyut.judge.Judge;
import sharkyut.judge.language.Workshop;
import sharkyut.judge.process.Limits;
import sharkyut.puzzle.Rules;
import sharkyut.stress.Trial;
import sharkyut.support.Slip;
import sharkyut.support.Subject;

/**
 * How often stress names programs that do not share its model: contestant-style solutions with slips put in. The
 * names are true if they predict the program on fresh inputs. It needs python3 and g++.
 */
public final class ContestantBenchmark {
    private static final Path WRITTEN = Path.of("target/contestants");
    private static final int FRESH_INPUTS = 100;

    private ContestantBenchmark() {}

    public static void main(String[] args) throws IOException {
        Map<String, Integer> tally = new TreeMap<>();
        for (Slip slip : Slip.table(System.getProperty("slips", "several-held-out.tsv"))) {
            if (slip.name().matches(System.getProperty("only", ".*"))) {
                tally.merge(slip.bugs().size() + " slips, " + measure(slip), 1, Integer::sum);
            }
        }
        tally.forEach((outcome, count) -> System.out.println(outcome + ": " + count));
    }

    private static String measure(Slip slip) throws IOException {
        Subject subject = slip.subject();
        Trial trial;
        try (var workshop = new Workshop(command -> {})) {
            trial = Trial.of(subject, workshop.build(slip.write(WRITTEN)), Duration.ZERO, 1, 2);
        }
        String outcome = trial.outcome().failure() == null ? "not broken" : "no name";
        if (!trial.suspects().isEmpty()) {
            outcome = areTrue(slip, trial) ? "names" : "names that miss answers";
        }
        System.out.printf(
                "%-8s %-13s %3d runs  %s %s%n",
                slip.name(), outcome, trial.runs(), trial.suspects(), slip.description());
        return outcome;
    }

    static boolean areTrue(Slip slip, Trial trial) throws IOException {
        Subject subject = slip.subject();
        return misses(slip, subject.assuming(String.join(",", trial.suspects())), subject.sample(2, FRESH_INPUTS)) == 0;
    }

    private static int misses(Slip slip, Rules named, List<int[]> inputs) throws IOException {
        Iterator<Case> cases = inputs.stream()
                .map(input -> Case.solved(slip.subject().puzzle, "", input))
                .iterator();
        var misses = new AtomicInteger();
        try (var workshop = new Workshop(command -> {})) {
            new Judge(workshop.build(slip.write(WRITTEN)), Limits.of(Duration.ofSeconds(20), 1 << 20), 2)
                    .run(cases, result -> true, result -> {
                        boolean predicted = result.actual()
                                .equals(String.valueOf(
                                        named.answer(result.testCase().numbers())));
                        return predicted || misses.incrementAndGet() > 0;
                    });
        }
        return misses.get();
    }
}
