package sharkyut.stress.watch;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import sharkyut.batch.Pipeline;
import sharkyut.finding.Tracker;
import sharkyut.finding.Watch;
import sharkyut.finding.Watcher;
import sharkyut.judge.Failure;
import sharkyut.judge.Judge;
import sharkyut.judge.Result;
import sharkyut.judge.Verdict;
import sharkyut.judge.language.Focus;
import sharkyut.judge.language.Program;
import sharkyut.judge.language.SourceFile;
import sharkyut.judge.language.UnwatchableException;
import sharkyut.output.Columns;
import sharkyut.rulebook.Rulebook;

/** Runs a source file that has failed under its language's watcher, as the puzzle's rulebook asks. */
public final class Watching implements Watcher {
    /** For all its runs together. Past this, the rest of the report should not wait. */
    private static final Duration MOST_TIME = Duration.ofSeconds(45);

    private final SourceFile source;
    private final Judge judge;
    private final Failure failure;
    private Duration timeLeft = MOST_TIME;

    public Watching(SourceFile source, Judge judge, Failure failure) {
        this.source = source;
        this.judge = judge;
        this.failure = failure;
    }

    /** A program that floods its output can be watched up to there, unlike one that meets another limit. */
    public Watch by(Rulebook rulebook) throws IOException {
        if (failure.isCostly() && failure.result().verdict() != Verdict.OLE) {
            return Watch.of(Watch.Sight.NOTHING, "watch.not-tried");
        }
        try {
            return rulebook.watch(this, failure.result().testCase().numbers(), failure.answer());
        } catch (UnwatchableException why) {
            return new Watch(Watch.Sight.NOTHING, Columns.wrap(String.valueOf(why.getMessage())), null, Set.of());
        }
    }

    @Override
    public SourceFile source() {
        return source;
    }

    @Override
    public boolean followBoards(Tracker tracker) throws IOException {
        var trace = new Trace(tracker);
        Result run = run(
                judge.program().watched(Focus.BOARDS),
                failure.result().testCase().input(),
                trace);
        if (run.verdict() != failure.result().verdict()
                || !run.answer(failure.place()).equals(failure.answer())) {
            throw new UnwatchableException("watch.other-answer");
        }
        return trace.isWhole() && !run.wasStopped();
    }

    /** The runs are dealt out to one watcher for each job. */
    @Override
    public List<List<Change>> follow(Focus focus, List<Run> runs) throws IOException {
        Program watched = judge.program().watched(focus);
        int jobs = Math.min(judge.jobs(), runs.size());
        List<Changes> shares = Stream.generate(Changes::new).limit(jobs).toList();
        long millis = 0;
        try (var pipeline = new Pipeline<Result>(jobs)) {
            for (int job = 0; job < jobs; job++) {
                var input = new StringBuilder();
                for (int next = job; next < runs.size(); next += jobs) {
                    Run run = runs.get(next);
                    input.append(run.mostChanges() + " "
                            + failure.result().testCase().format().write(run.numbers()));
                }
                var trace = new Trace(shares.get(job));
                pipeline.add(() -> run(watched, input.toString(), trace));
            }
            while (!pipeline.isEmpty()) {
                millis = Math.max(millis, pipeline.take().millis());
            }
        }
        if (shares.stream().mapToInt(share -> share.byRun.size()).sum() != runs.size()) {
            throw new UnwatchableException("watch.failed");
        }
        timeLeft = timeLeft.minusMillis(millis);
        return IntStream.range(0, runs.size())
                .mapToObj(next -> shares.get(next % jobs).byRun.get(next / jobs))
                .toList();
    }

    private Result run(Program watched, String input, Trace trace) throws IOException {
        Result run = judge.run(
                failure.result().testCase(), watched, input, judge.limits().forTool(timeLeft), trace);
        if (run.verdict() != Verdict.OLE) {
            trace.check(run);
        }
        return run;
    }

    private static final class Changes implements Tracker {
        final List<List<Change>> byRun = new ArrayList<>();

        @Override
        public void beginRun() {
            byRun.add(new ArrayList<>());
        }

        @Override
        public boolean see(int line, String variable, @Nullable Object value) {
            return byRun.get(byRun.size() - 1).add(new Change(variable, value));
        }
    }
}
