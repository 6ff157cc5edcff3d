package sharkyut.stress.shark;

import java.io.IOException;
import java.util.List;
import java.util.function.Consumer;
import sharkyut.puzzle.Puzzle;
import sharkyut.shark.game.Meal;
import sharkyut.shark.game.SharkRules;
import sharkyut.stress.Comparison;
import sharkyut.stress.DebugOutput;
import sharkyut.stress.Finding;
import sharkyut.stress.Rulebook;
import sharkyut.stress.WatchResult;
import sharkyut.stress.naming.Mistake;
import sharkyut.stress.naming.Mistakes;
import sharkyut.stress.shark.watch.SharkWatch;
import sharkyut.stress.watch.Watcher;

/** What stress knows of the shark puzzle. */
public record SharkRulebook(Puzzle puzzle) implements Rulebook {
    /** A game is late if it scores at least 36, and ends with the shark facing two or more cells of the board. */
    @Override
    public boolean isLate(int[] numbers) {
        if (puzzle.newSolver().answer(numbers) < 36) {
            return false;
        }
        List<Meal> line = SharkRules.REAL.game(numbers).bestLine();
        return line.get(line.size() - 1).ahead(2) != SharkRules.WALL;
    }

    @Override
    public Mistakes<?> mistakes() {
        return SharkMistakes.ALL;
    }

    /** A game's size is the number of meals in all its branches. */
    @Override
    public int size(int[] numbers) {
        return (int) SharkRules.REAL.solve(numbers).nodes();
    }

    @Override
    public boolean isTelling(int[] numbers) {
        return SharkWatch.isTelling(SharkRules.REAL.game(numbers));
    }

    @Override
    public WatchResult watch(Watcher watcher, Consumer<WatchResult> listener) throws IOException {
        return SharkWatch.of(watcher);
    }

    /** If every board was right, one of the mistakes must be in the total. */
    @Override
    public boolean contradicts(Finding seen, List<Mistake> mistakes) {
        return "score".equals(seen.fields().get("stage"))
                && mistakes.stream().noneMatch(mistake -> mistake.part().changesOnlyTheTotal());
    }

    @Override
    public Comparison compare(int[] numbers, DebugOutput printed) throws IOException {
        return new SharkComparison(numbers).of(printed.lines());
    }
}
