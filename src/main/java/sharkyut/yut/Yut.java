package sharkyut.yut;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;
import sharkyut.input.Format;
import sharkyut.input.Format.Field;
import sharkyut.puzzle.Explanation;
import sharkyut.puzzle.Puzzle;
import sharkyut.puzzle.Solver;
import sharkyut.tree.SearchTree;
import sharkyut.yut.game.YutRules;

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
    public List<String> titles() {
        return List.of("주사위 윷놀이", "윷놀이 사기단", "woodstick-fraud");
    }

    @Override
    public int judgeSeconds(IntUnaryOperator extension) {
        return extension.applyAsInt(2);
    }

    @Override
    public Solver newSolver() {
        return new Search(new Listener());
    }

    @Override
    public Explanation explain(int[] numbers) {
        return YutRules.REAL.explain(numbers);
    }

    @Override
    public SearchTree tree(int[] numbers) {
        return Narrator.treeOf(numbers);
    }

    /** A game is hard if the answer would be another without the rule that pieces block each other. */
    @Override
    public boolean isHard(int[] numbers) {
        var withoutBlocking = new YutRules(rules -> Arrays.fill(rules.blockers, 0));
        return withoutBlocking.answer(numbers) != newSolver().answer(numbers);
    }
}
