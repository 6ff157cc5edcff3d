package sharkyut.shark;

import java.util.List;
import java.util.function.IntUnaryOperator;
import sharkyut.input.Format;
import sharkyut.input.Format.Field;
import sharkyut.puzzle.Explanation;
import sharkyut.puzzle.Puzzle;
import sharkyut.puzzle.Solver;
import sharkyut.shark.game.Meal;
import sharkyut.shark.game.SharkRules;
import sharkyut.tree.SearchTree;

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
    public List<String> titles() {
        return List.of("청소년 상어", "술래잡기 체스", "odd-chess2");
    }

    @Override
    public int judgeSeconds(IntUnaryOperator extension) {
        return 1;
    }

    @Override
    public Solver newSolver() {
        return new Search(new Listener());
    }

    @Override
    public Explanation explain(int[] numbers) {
        return SharkRules.REAL.explain(numbers);
    }

    @Override
    public SearchTree tree(int[] numbers) {
        return Narrator.treeOf(numbers);
    }

    /** A hard game has eight meals or more, and at three or more of them the shark could make a worse choice. */
    @Override
    public boolean isHard(int[] numbers) {
        if (newSolver().answer(numbers) < 36) { // the eight smallest fish add up to 36
            return false;
        }
        List<Meal> line = SharkRules.REAL.game(numbers).bestLine();
        return line.size() >= 8 && line.stream().filter(Shark::hasRealChoice).count() >= 3;
    }

    private static boolean hasRealChoice(Meal meal) {
        return meal.next().stream().anyMatch(option -> option.best() != meal.best());
    }
}
