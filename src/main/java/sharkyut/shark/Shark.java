package sharkyut.shark;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import sharkyut.input.Format;
import sharkyut.input.Format.Field;
import sharkyut.input.NumberLines;
import sharkyut.puzzle.Comparison;
import sharkyut.puzzle.Edit;
import sharkyut.puzzle.Edits;
import sharkyut.puzzle.Puzzle;
import sharkyut.puzzle.Solver;
import sharkyut.puzzle.Tracker;
import sharkyut.puzzle.Variant;
import sharkyut.shark.compare.SharkComparison;
import sharkyut.shark.compare.Variables;
import sharkyut.shark.model.Meal;
import sharkyut.shark.model.SharkEdits;
import sharkyut.shark.model.SharkRules;
import sharkyut.shark.story.SharkVariant;

/** The shark puzzle, as the rest of the program sees it. */
public final class Shark implements Puzzle {
    private static final Format FORMAT = new Format(
            "shark",
            "19236",
            4,
            8,
            List.of(new Field("fish", Grid.CELLS, true), new Field("direction", Grid.DIRECTIONS, false)));

    @Override
    public Format format() {
        return FORMAT;
    }

    @Override
    public String koreanName() {
        return "상어";
    }

    @Override
    public int judgeSeconds(IntUnaryOperator extension) {
        return 1;
    }

    @Override
    public Solver newSolver() {
        return new Search();
    }

    /** The best line has eight meals or more, and at three or more of them some option would end worse. */
    @Override
    public boolean isHard(int[] numbers) {
        if (new Search().solve(numbers).answer() < 36) { // eight fish are worth at least that
            return false;
        }
        List<Meal> line = SharkRules.REAL.game(numbers).bestLine();
        return line.size() >= 8 && line.stream().filter(Shark::hasRealChoice).count() >= 3;
    }

    private static boolean hasRealChoice(Meal meal) {
        return meal.next().stream().anyMatch(option -> option.best() != meal.best());
    }

    @Override
    public boolean isLate(int[] numbers) {
        return new Search().solve(numbers).answer() >= 36
                && SharkRules.REAL.game(numbers).endsBeforeEmptyCells();
    }

    @Override
    public boolean isTelling(int[] numbers) {
        return SharkRules.REAL.game(numbers).isTelling();
    }

    @Override
    public Edits<?> edits() {
        return SharkEdits.ALL;
    }

    @Override
    public Variant under(List<Edit> edits) {
        return new SharkVariant(edits.isEmpty() ? SharkRules.REAL : SharkEdits.ALL.apply(edits));
    }

    /** The meals of all its branches. */
    @Override
    public int size(int[] numbers) {
        return (int) SharkRules.REAL.solve(numbers).nodes();
    }

    @Override
    public Optional<Tracker> tracker(int[] numbers) {
        return Optional.of(new Variables(numbers));
    }

    @Override
    public Comparison compare(int[] numbers, NumberLines printed, boolean asked) throws IOException {
        return new SharkComparison(numbers).of(printed);
    }
}
