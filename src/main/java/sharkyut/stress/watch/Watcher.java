package sharkyut.stress.watch;

import java.io.IOException;
import java.util.List;
import java.util.function.Predicate;
import sharkyut.batch.Pipeline;
import sharkyut.judge.Failure;
import sharkyut.judge.Judge;
import sharkyut.judge.Result;
import sharkyut.judge.Verdict;
import sharkyut.judge.language.Program;
import sharkyut.judge.language.SourceFile;

/** Runs a failed program under the debugger for its language, and records how its variables change. */
public record Watcher(SourceFile source, Judge judge, Failure failure, Debuggers debuggers) {
    /** A case to run, and the number of changes after which the run is ended. */
    @SuppressWarnings("ArrayRecordComponent") // runs are never compared
    public record Run(int[] numbers, int mostChanges) {}

    public Watcher(SourceFile source, Judge judge, Failure failure) {
        this(source, judge, failure, new Debuggers(source, judge.program()));
    }

    /**
     * Runs the counterexample, and hands on each change of what may be a board until the listener returns false.
     *
     * @return whether the listener got the whole run
     */
    public boolean recordBoards(Predicate<Change> listener) throws IOException {
        var recording = new Recording(listener, () -> {});
        Result run = run(debuggers.watched(Focus.BOARDS), failure.testCase().input(), recording);
        if (run.verdict() != failure.result().verdict()
                || !run.answer(failure.place()).equals(failure.answer())) {
            throw new UnwatchableException("watch.other-answer");
        }
        return recording.isWhole() && !run.wasStopped();
    }

    /**
     * Hands on the changes of each run, up to any crash, as soon as it and the runs before it have ended. It stops once
     * the listener returns false. The runs are dealt out to one debugger for each job.
     */
    public void recordNumbers(Focus focus, List<Run> runs, Predicate<List<Change>> listener) throws IOException {
        Program watched = debuggers.watched(focus);
        int jobs = Math.min(judge.jobs(), runs.size());
        var arrivals = new Arrivals(runs.size(), listener);
        try (var pipeline = new Pipeline<Result>(jobs)) {
            for (int job = 0; job < jobs; job++) {
                var input = new StringBuilder();
                for (int next = job; next < runs.size(); next += jobs) {
                    Run run = runs.get(next);
                    input.append(run.mostChanges() + " "
                            + failure.testCase().format().write(run.numbers()));
                }
                Recording recording = arrivals.recording(job, jobs);
                pipeline.add(() -> run(watched, input.toString(), recording));
            }
            while (!pipeline.isEmpty()) {
                pipeline.take();
            }
        } catch (Arrivals.EnoughException enough) {
            return;
        }
        throw new UnwatchableException("watch.failed"); // a debugger has ended before its last run
    }

    private Result run(Program watched, String input, Recording recording) throws IOException {
        Result run = judge.run(failure.testCase(), watched, input, judge.limitsForTool(), recording);
        if (run.verdict() != Verdict.OLE) {
            recording.check(run);
        }
        return run;
    }
}
