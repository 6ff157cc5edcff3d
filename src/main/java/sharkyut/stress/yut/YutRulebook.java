package sharkyut.stress.yut;

import static sharkyut.output.Message.say;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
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
import sharkyut.yut.game.Routes;
import sharkyut.yut.game.YutGame;
import sharkyut.yut.game.YutRules;
import sharkyut.yut.game.YutStory;

/** What stress knows of the yut puzzle. */
public record YutRulebook(Puzzle puzzle) implements Rulebook {
    /** A game is late if its rolls are so high that pieces reach the finish. */
    @Override
    public boolean isLate(int[] numbers) {
        return Arrays.stream(numbers).sum() >= 4 * numbers.length;
    }

    @Override
    public Mistakes<?> mistakes() {
        return YutMistakes.ALL;
    }

    @Override
    public WatchResult watch(Watcher watcher, Consumer<WatchResult> listener) throws IOException {
        return YutWatch.of(watcher::recordNumbers, listener);
    }

    /** The rules only play the line that was seen, so they cannot tell what a faulty search does in later games. */
    @Override
    public boolean contradicts(Finding seen, List<Mistake> mistakes) {
        var step = (Difference) seen;
        boolean mayBeSearch = step.stage() != Difference.Stage.TRACK
                && mistakes.stream().anyMatch(mistake -> mistake.part().isOfSearch());
        return step.stage() != Difference.Stage.STATE
                && !mayBeSearch
                && !YutMistakes.ALL.under(mistakes).playsOtherwise(step.rolls(), step.line());
    }

    @Override
    public String legend(String report) {
        boolean hasLetters = Routes.NAMES.stream().anyMatch(name -> name.matches("[A-D].*") && report.contains(name));
        return hasLetters ? Columns.wrap(say("yut.letters")) : "";
    }

    /** Replays the higher-scoring rules' best game under the other rules, and tells the first turn that differs. */
    @Override
    public String parting(List<Mistake> mistakes, int[] numbers) {
        YutRules rules = YutMistakes.ALL.under(mistakes);
        YutRules higher = rules.answer(numbers) > YutRules.REAL.answer(numbers) ? rules : YutRules.REAL;
        YutGame best = higher.bestGame(numbers, List.of());
        List<Integer> line = best.turns().stream().map(turn -> turn.piece() - 1).toList();
        var real = new YutStory(YutRules.REAL.play(numbers, line));
        var mistaken = new YutStory(higher.equals(rules) ? best : rules.play(numbers, line));
        return IntStream.range(0, numbers.length)
                .filter(turn -> !real.what(turn).equals(mistaken.what(turn)))
                .mapToObj(turn -> Columns.wrap(say("stress.parting", real.when(turn)))
                        + Columns.row(say("stress.real"), real.what(turn))
                        + Columns.row(say("stress.program"), mistaken.what(turn)))
                .findFirst()
                .orElse(Columns.wrap(say("stress.search-only", real.game().total())));
    }

    @Override
    public Comparison compare(int[] numbers, DebugOutput printed) throws IOException {
        return new YutComparison(numbers, printed.answer()).of(printed.lines(), printed.isAskedAbout());
    }
}
