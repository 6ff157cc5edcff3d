package sharkyut.tools;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import sharkyut.diagnosis.Outcome;
import sharkyut.diagnosis.Plan;
import sharkyut.diagnosis.Trial;
import sharkyut.language.SourceFile;
import sharkyut.language.Workshop;
import sharkyut.puzzle.Watch;
import sharkyut.support.Slip;

/** How often the watcher gives the stage of a slip, and how long it takes. It needs python3, g++ and gdb. */
public final class WatchBenchmark {
    private WatchBenchmark() {}

    public static void main(String[] args) throws IOException {
        Map<String, Integer> tally = new TreeMap<>();
        Map<String, List<Long>> millis = new TreeMap<>();
        for (Slip slip : Slip.table(System.getProperty("slips", "watch-unseen.tsv"))) {
            if (slip.name().matches(System.getProperty("only", ".*"))) {
                tally.merge(measure(slip, millis), 1, Integer::sum);
            }
        }
        System.out.println(tally);
        millis.forEach((language, times) -> System.out.println(language + ": ms " + DiagnosisBenchmark.spread(times)));
    }

    private static String measure(Slip slip, Map<String, List<Long>> millis) throws IOException {
        SourceFile source = slip.write(Path.of("target/contestants"));
        try (var workshop = new Workshop(command -> {})) {
            var began = new AtomicLong();
            var latest = new AtomicReference<Outcome>();
            var plan = new Plan(slip.subject().puzzle, 1, 1000, Duration.ofSeconds(60), source);
            try {
                Trial.of(plan, workshop.build(source), Duration.ZERO, 2, outcome -> {
                    latest.set(outcome);
                    if (outcome.watch() != null) {
                        throw new InterruptedIOException();
                    }
                    began.set(System.nanoTime());
                });
            } catch (InterruptedIOException watched) {
                // Names are another benchmark's business.
            }
            long took = (System.nanoTime() - began.get()) / 1_000_000;
            millis.computeIfAbsent(source.language().endings().get(0), first -> new ArrayList<>())
                    .add(took);
            Watch watch = latest.get().watch();
            String stage = watch == null || watch.stage() == null
                    ? "none"
                    : watch.stage().id();
            String result = stage.equals(slip.stage()) ? "right" : stage.equals("none") ? "no stage" : "other stage";
            System.out.printf(
                    "%-14s %-11s %-5s %5d ms, %d meals, %s%n",
                    source.name(),
                    result,
                    stage,
                    took,
                    plan.puzzle()
                            .size(latest.get().counterexample().orElseThrow().numbers()),
                    slip.description());
            if (watch != null) {
                System.out.print((result.equals("right") ? "" : watch.text().indent(8)) + source.quote(watch.line()));
            }
            return result;
        }
    }
}
