package sharkyut.diagnosis.watch;

import java.io.IOException;
import java.time.Duration;
import sharkyut.finding.Tracker;
import sharkyut.finding.Watch;
import sharkyut.finding.Watcher;
import sharkyut.judge.Case;
import sharkyut.judge.Failure;
import sharkyut.judge.Judge;
import sharkyut.judge.Result;
import sharkyut.language.SourceFile;
import sharkyut.language.UnwatchableException;
import sharkyut.output.Columns;
import sharkyut.rulebook.Rulebook;

/** Runs a source file that has failed under its language's watcher, for as long as the puzzle's rulebook asks. */
public record Watching(SourceFile source, Judge judge, Failure failure) implements Watcher {
    /** A game of five meals takes a few seconds. Past this, the rest of the report should not wait. */
    private static final Duration MOST_TIME = Duration.ofSeconds(45);

    public Watch by(Rulebook rulebook) throws IOException {
        try {
            return rulebook.watch(this, failure.result().testCase().numbers(), failure.answer());
        } catch (UnwatchableException why) {
            return new Watch(Watch.Sight.NOTHING, Columns.wrap(String.valueOf(why.getMessage())), null);
        }
    }

    @Override
    public boolean followBoards(Tracker tracker) throws IOException {
        Case game = failure.result().testCase();
        var trace = new Trace(tracker);
        Result run = judge.run(
                game, judge.program().watched(), game.input(), judge.limits().forTool(MOST_TIME), trace);
        if (run.wasStopped() || !trace.worked()) {
            throw new UnwatchableException(run.wasStopped() ? "watch.too-long" : "watch.failed");
        }
        if (run.verdict() != failure.result().verdict()
                || !run.answer(failure.place()).equals(failure.answer())) {
            throw new UnwatchableException("watch.other-answer");
        }
        return trace.isWhole();
    }
}
