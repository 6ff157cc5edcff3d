package sharkyut.stress;

import java.io.IOException;
import java.io.OutputStream;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import sharkyut.judge.Judge;
import sharkyut.judge.JudgeLimits;
import sharkyut.judge.language.Fault;
import sharkyut.judge.language.Program;
import sharkyut.judge.language.SourceFile;
import sharkyut.judge.language.Workshop;
import sharkyut.judge.process.Execution;
import sharkyut.judge.process.Limits;
import sharkyut.output.Message;
import sharkyut.stress.naming.Mistake;
import sharkyut.stress.watch.Watcher;
import sharkyut.support.Subject;

/**
 * What stress makes of a program, on a clock that moves only when the program runs.
 *
 * @param runs how often it ran, or 0 where that is not counted, as for a source that has to reach its debugger
 */
public record Trial(Outcome outcome, int runs) {
    private static final Limits LIMITS = Limits.of(Duration.ofSeconds(10), 1 << 20);

    /** In no time at all. */
    public static Trial of(Subject subject, ToIntFunction<int[]> program) throws IOException {
        return of(subject, Program.of(program), Duration.ZERO, 1, 1);
    }

    public static Trial of(Subject subject, Program program, Duration aRun, long seed, int jobs) throws IOException {
        return of(
                new Plan(subject.rulebook, List.of(), seed, 1000, Duration.ofSeconds(60), false, null),
                program,
                aRun,
                jobs);
    }

    /** The whole of it, on a real source file. */
    public static Trial of(Subject subject, SourceFile source, long seed) throws IOException {
        return of(subject, source, seed, soFar -> false);
    }

    /** The time runs out as soon as the watch has found its variable. */
    public static Trial untilWatched(Subject subject, SourceFile source) throws IOException {
        return of(subject, source, 1, soFar -> soFar.watch().foundVariable());
    }

    private static Trial of(Subject subject, SourceFile source, long seed, Predicate<Outcome> isLate)
            throws IOException {
        try (var workshop = new Workshop(command -> {})) {
            var plan = new Plan(subject.rulebook, List.of(), seed, 1000, Duration.ofSeconds(60), false, source);
            var judge = new Judge(workshop.build(source), LIMITS, 2);
            var stress = new AtomicReference<Stress>();
            LongSupplier clock =
                    () -> stress.get() != null && isLate.test(stress.get().outcome())
                            ? plan.huntTime().toNanos()
                            : 0;
            stress.set(new Stress(plan, judge, clock, status -> {}, found -> {}));
            return new Trial(stress.get().run(), 0);
        }
    }

    /** What is known once the naming would begin, for a test of an earlier stage. */
    public static Trial beforeNaming(Subject subject, Program program) throws IOException {
        var plan = new Plan(subject.rulebook, List.of(), 1, 1000, Duration.ofSeconds(60), false, null);
        Consumer<Message> stopAtNaming = status -> {
            if (status.arguments().contains(Message.message("stress.doing.naming"))) {
                throw new CancellationException();
            }
        };
        var judge = new Judge(simulated(program, Duration.ZERO, new AtomicInteger()), LIMITS, 1);
        var stress = new Stress(plan, judge, () -> 0, stopAtNaming, found -> {});
        try {
            return new Trial(stress.run(), 0);
        } catch (CancellationException stopped) {
            return new Trial(stress.outcome(), 0);
        }
    }

    public static Trial of(Plan plan, Program program, Duration aRun, int jobs) throws IOException {
        var runs = new AtomicInteger();
        var judge = new Judge(simulated(program, aRun, runs), LIMITS, jobs);
        return new Trial(
                new Stress(plan, judge, () -> runs.get() * aRun.toNanos(), status -> {}, found -> {}).run(),
                runs.get());
    }

    /** Counts the runs, gives each the same time, and turns an exception of the program's into a crash. */
    private static Program simulated(Program program, Duration aRun, AtomicInteger runs) {
        return new Program() {
            @Override
            public Execution run(String input, Limits limits, OutputStream log) throws IOException {
                runs.incrementAndGet();
                try {
                    Execution run = program.run(input, limits, log);
                    return new Execution(
                            run.ending(),
                            run.exitCode(),
                            run.stdout(),
                            run.stderr(),
                            Execution.Usage.of(aRun.toMillis(), aRun.toMillis()));
                } catch (IndexOutOfBoundsException | NumberFormatException crash) {
                    return new Execution(Execution.Ending.EXIT, 1, "", crash.toString(), Execution.Usage.of(0, 0));
                }
            }

            @Override
            public List<Fault> faults(String input, String stderr, boolean wasStopped, Limits limits)
                    throws IOException {
                return program.faults(input, stderr, wasStopped, limits);
            }
        };
    }

    /** The same trial in the present language. Only the watch words its result at once, so only it is repeated. */
    public Trial watchedAgain() throws IOException {
        Plan plan = outcome.plan();
        try (var workshop = new Workshop(command -> {})) {
            var watcher =
                    new Watcher(plan.source(), new Judge(workshop.build(plan.source()), LIMITS, 2), outcome.failure());
            return new Trial(outcome.with(Stress.watch(plan.rulebook(), watcher, soFar -> {})), runs);
        }
    }

    public List<String> suspects() {
        return outcome.names().mistakes().stream().map(Mistake::name).toList();
    }

    public int[] counterexample() {
        return outcome.failure().result().testCase().numbers();
    }

    public String json() throws IOException {
        return StressJson.of(outcome, limits());
    }

    public String report() throws IOException {
        return new StressText(outcome, limits(), "SOLVE", "AGAIN", "").text();
    }

    private JudgeLimits limits() {
        SourceFile source = outcome.plan().source();
        return new JudgeLimits(outcome.plan().puzzle(), source == null ? null : source.language());
    }

    /** In single spaces. */
    public String text() throws IOException {
        return report().replaceAll("\\s+", " ");
    }
}
