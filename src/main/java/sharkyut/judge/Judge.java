package sharkyut.judge;

import java.io.IOException;
import java.io.OutputStream;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Predicate;
import org.apache.commons.io.function.IOPredicate;
import org.apache.commons.io.function.IOSupplier;
import org.jspecify.annotations.Nullable;
import sharkyut.batch.Pipeline;
import sharkyut.judge.language.Program;
import sharkyut.judge.process.Execution;
import sharkyut.judge.process.Limits;

/**
 * Runs a program on several cases at once, and gives the results in the order of the cases. It runs a failure
 * again with nothing else running, since runs side by side can share a file, or starve each other.
 */
public final class Judge {
    private final Program program;
    private final Limits limits;

    private int jobs;
    private IOSupplier<Duration> timeLeft = () -> Duration.ofDays(Short.MAX_VALUE);

    public Judge(Program program, Limits limits, int jobs) {
        this.program = program;
        this.limits = limits;
        this.jobs = jobs;
    }

    /** From now on no run outlasts a deadline. The supplier gives the time left, and throws once there is none. */
    public void keepTo(IOSupplier<Duration> deadline) {
        timeLeft = deadline;
    }

    public int jobs() {
        return jobs;
    }

    public Program program() {
        return program;
    }

    public Limits limits() throws IOException {
        return limits.atMost(timeLeft.get());
    }

    /** A debugger is far slower than the program, so it has all the time that is left. */
    public Limits limitsForTool() throws IOException {
        return limits.forTool(timeLeft.get());
    }

    /**
     * Goes on, a round of runs at a time, until the cases run out or the listener returns false. Between rounds nothing
     * runs, so that is when a result that is not fine is confirmed.
     */
    public void run(Iterator<Case> cases, Predicate<Result> fine, IOPredicate<Result> listener) throws IOException {
        try (var pipeline = new Pipeline<Result>(jobs)) {
            while (cases.hasNext()) {
                List<Result> round = runRound(cases, pipeline);
                for (Result result : round) {
                    if (!listener.test(fine.test(result) ? result : confirmed(result, round.size() > 1))) {
                        return;
                    }
                }
            }
        }
    }

    private List<Result> runRound(Iterator<Case> cases, Pipeline<Result> pipeline) throws IOException {
        for (int i = 0; i < jobs && cases.hasNext(); i++) {
            Case next = cases.next();
            pipeline.add(() -> run(next));
        }
        List<Result> round = new ArrayList<>();
        while (!pipeline.isEmpty()) {
            round.add(pipeline.take());
        }
        return round;
    }

    /**
     * Runs a failed case again, alone. The failure stands, unless it was a time-out for want of a processor, and then
     * the remaining cases run one at a time. Where processor time is unknown, a run that was alone is excused only if
     * it ended by itself, since macOS delays a new program's first start.
     */
    private Result confirmed(Result first, boolean hadCompany) throws IOException {
        Limits again = first.verdict() == Verdict.TLE && !first.mayBeStarved() ? limits.impatient() : limits;
        Result second = run(first.testCase(), again);
        boolean mayHaveHung = first.usage().isByClock() && first.wasStopped() && !hadCompany;
        if (first.mayBeStarved() && !mayHaveHung && !second.mayBeStarved()) {
            jobs = 1;
            return second.passed() ? second.with(first, hadCompany) : second;
        }
        return first.besides(second, hadCompany);
    }

    public Result run(Case testCase) throws IOException {
        return run(testCase, limits);
    }

    private Result run(Case testCase, Limits own) throws IOException {
        return run(testCase, program, testCase.input(), own, OutputStream.nullOutputStream());
    }

    /** Runs a case with another program, input or limits. A run that the deadline cuts short throws, and is no TLE. */
    public Result run(Case testCase, Program as, @Nullable String input, Limits own, OutputStream log)
            throws IOException {
        Execution run = as.run(input, own.atMost(timeLeft.get()), log);
        if (run.ending() == Execution.Ending.TIME) {
            timeLeft.get();
        }
        return Result.of(testCase, run);
    }
}
