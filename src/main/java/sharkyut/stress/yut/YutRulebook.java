package sharkyut.stress.yut;

import static sharkyut.output.Message.say;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import sharkyut.output.Columns;
import sharkyut.puzzle.Puzzle;
import sharkyut.stress.Comparison;
import sharkyut.stress.DebugOutput;
import sharkyut.stress.Finding;
import sharkyut.stress.Rulebook;
import sharkyut.stress.WatchResult;
import sharkyut.stress.naming.Mistake;
import sharkyut.stress.naming.Mistakes;
import sharkyut.stress.watch.Watcher;
import sharkyut.stress.yut.mistakes.YutMistakes;
import sharkyut.stress.yut.watch.Difference;
import sharkyut.stress.yut.watch.YutWatch;
import sharkyut.yut.Yut;
import sharkyut.yut.game.Routes;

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

    /** The watch has inputs of its own, so a second would show no more. */
    @Override
    public boolean isTelling(int[] numbers) {
        return false;
    }

    @Override
    public WatchResult watch(Watcher watcher, Consumer<WatchResult> listener) throws IOException {
        return YutWatch.of(watcher::recordNumbers, listener);
    }

    /** The rules only play the line that was seen, so they cannot tell what a faulty search does after its first game. */
    @Override
    public boolean contradicts(Finding seen, List<Mistake> mistakes) {
        var step = (Difference) seen;
        boolean mayBeSearch = step.stage() != Difference.Stage.TRACK
                && mistakes.stream().anyMatch(mistake -> mistake.part().isOfSearch());
        return step.stage() != Difference.Stage.STATE
                && !mayBeSearch
                && !YutMistakes.ALL.apply(mistakes).playsOtherwise(step.rolls(), step.line());
    }

    @Override
    public String legend(String report) {
        boolean hasLetters = Routes.NAMES.stream().anyMatch(name -> name.matches("[A-D].*") && report.contains(name));
        return hasLetters ? Columns.wrap(say("yut.letters")) : "";
    }

    @Override
    public Comparison compare(int[] numbers, DebugOutput printed) throws IOException {
        return new YutComparison(numbers, printed.answer()).of(printed.lines(), printed.isAskedAbout());
    }
}
