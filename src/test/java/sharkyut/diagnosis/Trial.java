package sharkyut.diagnosis;

import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.ToIntFunction;
import sharkyut.judge.Contestant;
import sharkyut.judge.Failure;
import sharkyut.judge.Judge;
import sharkyut.judge.Result;
import sharkyut.output.Message;
import sharkyut.support.Subject;

/** What stress makes of a program, and in how many runs. */
public record Trial(StressReport report, int runs) {
    static final Investigation.Observer NOBODY = new Investigation.Observer() {
        @Override
        public void progress(Message status) {}

        @Override
        public void found(Result counterexample) {}

        @Override
        public void examined(Failure failure) {}
    };

    public static Trial of(Subject subject, ToIntFunction<int[]> program, long seed, int jobs) throws IOException {
        return of(subject, Contestant.of(program), seed, jobs);
    }

    /** The same answers, from a program that says it takes a second for each. */
    public static Contestant slow(ToIntFunction<int[]> program) {
        return (testCase, limit, log) -> {
            Result quick = Contestant.of(program).run(testCase, limit, log);
            return new Result(testCase, quick.verdict(), quick.actual(), quick.number(), 0, "", 1000, null);
        };
    }

    public static Trial of(Subject subject, Contestant program, long seed, int jobs) throws IOException {
        var runs = new AtomicInteger();
        Contestant counted = (testCase, limit, log) -> {
            runs.incrementAndGet();
            return program.run(testCase, limit, log);
        };
        var report = new StressReport(subject.puzzle, seed);
        var judge = new Judge(counted, Duration.ofSeconds(10), jobs, () -> {});
        new Investigation(subject.puzzle, judge, report, NOBODY).run(1000, Duration.ofHours(1));
        return new Trial(report, runs.get());
    }

    public String suspects() {
        return String.join(",", report.suspects());
    }

    public int[] counterexample() {
        return report.failure().result().testCase().numbers();
    }

    /** In single spaces. */
    public String text() {
        return (report.headline() + report.conclusion()).replaceAll("\\s+", " ");
    }
}
