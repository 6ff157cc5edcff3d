package sharkyut.yut.compare;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import sharkyut.finding.Comparison;
import sharkyut.finding.Watch;
import sharkyut.finding.Watcher;
import sharkyut.input.NumberLines;
import sharkyut.puzzle.Puzzle;
import sharkyut.rulebook.Rulebook;
import sharkyut.stress.naming.Mistake;
import sharkyut.stress.naming.Mistakes;
import sharkyut.stress.naming.Variant;
import sharkyut.yut.Yut;
import sharkyut.yut.game.YutRules;

/** The yut puzzle, as the diagnosis sees it. */
public final class YutRulebook implements Rulebook {
    private final Puzzle puzzle = new Yut();

    @Override
    public Puzzle puzzle() {
        return puzzle;
    }

    /** With such high rolls, pieces reach the finish. */
    @Override
    public boolean isLate(int[] numbers) {
        return Arrays.stream(numbers).sum() >= 4 * numbers.length;
    }

    @Override
    public Mistakes<?> mistakes() {
        return YutMistakes.ALL;
    }

    @Override
    public Variant under(List<Mistake> mistakes) {
        return new YutVariant(mistakes.isEmpty() ? YutRules.REAL : YutMistakes.ALL.apply(mistakes));
    }

    @Override
    public Watch watch(Watcher program, int[] numbers, Optional<Integer> answer) throws IOException {
        return YutWatch.of(
                program,
                puzzle.format(),
                rules -> answer.equals(Optional.of(rules.solve(numbers).answer())));
    }

    @Override
    public Comparison compare(int[] numbers, NumberLines printed, boolean asked, Optional<Integer> answer)
            throws IOException {
        return new YutComparison(numbers, answer).of(printed, asked);
    }
}
