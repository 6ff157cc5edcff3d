package sharkyut.stress.yut;

import java.io.IOException;
import java.util.Arrays;
import java.util.Optional;
import sharkyut.judge.Failure;
import sharkyut.puzzle.Puzzle;
import sharkyut.stress.Comparison;
import sharkyut.stress.DebugOutput;
import sharkyut.stress.Rulebook;
import sharkyut.stress.WatchResult;
import sharkyut.stress.naming.Mistakes;
import sharkyut.stress.watch.Watcher;
import sharkyut.stress.yut.mistakes.YutMistakes;
import sharkyut.stress.yut.watch.YutWatch;
import sharkyut.yut.Yut;

/** What stress knows of the yut puzzle. */
public final class YutRulebook implements Rulebook {
    private final Puzzle puzzle = new Yut();

    @Override
    public Puzzle puzzle() {
        return puzzle;
    }

    /** A game is late if its rolls are so high that pieces reach the finish. */
    @Override
    public boolean isLate(int[] numbers) {
        return Arrays.stream(numbers).sum() >= 4 * numbers.length;
    }

    @Override
    public Mistakes<?> mistakes() {
        return YutMistakes.ALL;
    }

    /** Every game has a turn for each roll, so no counterexample is smaller than another. */
    @Override
    public int size(int[] numbers) {
        return numbers.length;
    }

    @Override
    public WatchResult watch(Watcher watcher) throws IOException {
        Failure failure = watcher.failure();
        int[] numbers = failure.result().testCase().numbers();
        return YutWatch.of(
                watcher::recordNumbers,
                watcher.source().language().allowance(),
                puzzle.format(),
                rules ->
                        failure.answer().equals(Optional.of(rules.solve(numbers).answer())));
    }

    @Override
    public Comparison compare(int[] numbers, DebugOutput printed) throws IOException {
        return new YutComparison(numbers, printed.answer()).of(printed.lines(), printed.isAskedAbout());
    }
}
