package sharkyut.yut;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;
import sharkyut.input.Format;
import sharkyut.input.Format.Field;
import sharkyut.input.NumberLines;
import sharkyut.puzzle.Comparison;
import sharkyut.puzzle.Edit;
import sharkyut.puzzle.Edits;
import sharkyut.puzzle.Puzzle;
import sharkyut.puzzle.Solver;
import sharkyut.puzzle.Variant;
import sharkyut.yut.compare.YutComparison;
import sharkyut.yut.model.YutEdits;
import sharkyut.yut.model.YutRules;
import sharkyut.yut.story.YutVariant;

/** The yut puzzle, as the rest of the program sees it. */
public final class Yut implements Puzzle {
    static final int ROLLS = 10;

    private static final Format FORMAT =
            new Format("yut", "17825", 1, ROLLS, List.of(new Field("roll", Track.HIGHEST_ROLL, false)));

    @Override
    public Format format() {
        return FORMAT;
    }

    @Override
    public String koreanName() {
        return "윷놀이";
    }

    @Override
    public int judgeSeconds(IntUnaryOperator extension) {
        return extension.applyAsInt(2);
    }

    @Override
    public Solver newSolver() {
        return new Search();
    }

    /** Blocking changes the answer. */
    @Override
    public boolean isHard(int[] numbers) {
        return YutRules.withoutBlocking().solve(numbers).answer()
                != new Search().solve(numbers).answer();
    }

    /** With such high rolls, pieces reach the finish. */
    @Override
    public boolean isLate(int[] numbers) {
        return Arrays.stream(numbers).sum() >= 4 * ROLLS;
    }

    @Override
    public Edits<?> edits() {
        return YutEdits.ALL;
    }

    @Override
    public Variant under(List<Edit> edits) {
        return new YutVariant(edits.isEmpty() ? YutRules.REAL : YutEdits.ALL.apply(edits));
    }

    @Override
    public Comparison compare(int[] numbers, NumberLines printed, boolean asked) throws IOException {
        return new YutComparison(numbers).of(printed, asked);
    }
}
