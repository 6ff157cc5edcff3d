package sharkyut.shark.compare;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import sharkyut.finding.Comparison;
import sharkyut.finding.Watch;
import sharkyut.finding.Watcher;
import sharkyut.input.NumberLines;
import sharkyut.puzzle.Puzzle;
import sharkyut.rulebook.Rulebook;
import sharkyut.shark.Shark;
import sharkyut.shark.game.SharkRules;
import sharkyut.stress.naming.Mistake;
import sharkyut.stress.naming.Mistakes;
import sharkyut.stress.naming.Variant;

/** The shark puzzle, as the diagnosis sees it. */
public final class SharkRulebook implements Rulebook {
    private final Puzzle puzzle = new Shark();

    @Override
    public Puzzle puzzle() {
        return puzzle;
    }

    @Override
    public boolean isLate(int[] numbers) {
        return puzzle.newSolver().solve(numbers).answer() >= 36
                && SharkRules.REAL.game(numbers).endsBeforeEmptyCells();
    }

    @Override
    public boolean isTelling(int[] numbers) {
        return SharkRules.REAL.game(numbers).isTelling();
    }

    @Override
    public Mistakes<?> mistakes() {
        return SharkMistakes.ALL;
    }

    @Override
    public Variant under(List<Mistake> mistakes) {
        return new SharkVariant(mistakes.isEmpty() ? SharkRules.REAL : SharkMistakes.ALL.apply(mistakes));
    }

    /** The meals of all its branches. */
    @Override
    public int size(int[] numbers) {
        return (int) SharkRules.REAL.solve(numbers).nodes();
    }

    @Override
    public Watch watch(Watcher program, int[] numbers, Optional<Integer> answer) throws IOException {
        var variables = new Variables();
        boolean isWhole = program.followBoards(variables);
        var first = new Round(SharkRules.REAL.game(numbers), null);
        List<Column> columns = new ArrayList<>(variables.columns());
        Watch watch = Departure.find(columns, first, answer, !isWhole, program.source());
        if (watch.sight() != Watch.Sight.NOTHING) {
            return watch;
        }
        columns.addAll(FishTable.boardsIn(variables.columns()));
        return Departure.find(columns, first, answer, !isWhole, program.source());
    }

    @Override
    public Comparison compare(int[] numbers, NumberLines printed, boolean asked, Optional<Integer> answer)
            throws IOException {
        return new SharkComparison(numbers).of(printed);
    }
}
