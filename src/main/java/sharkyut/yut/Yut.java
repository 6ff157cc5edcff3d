package sharkyut.yut;

import java.util.List;
import java.util.Set;
import sharkyut.input.Format;
import sharkyut.input.Format.Field;
import sharkyut.puzzle.Explanation;
import sharkyut.puzzle.Mistake;
import sharkyut.puzzle.Puzzle;
import sharkyut.puzzle.Rules;
import sharkyut.puzzle.Solver;
import sharkyut.yut.mistakes.YutMistake;
import sharkyut.yut.mistakes.YutModel;

/** The yut puzzle, as the rest of the program sees it. */
public final class Yut implements Puzzle {
    static final int ROLLS = 10;

    private static final Format FORMAT =
            new Format("yut", 1, ROLLS, List.of(new Field("roll", Track.HIGHEST_ROLL, false)));

    @Override
    public Format format() {
        return FORMAT;
    }

    @Override
    public String number() {
        return "17825";
    }

    @Override
    public String summary() {
        return "Find the best score for ten rolls (problem 17825).";
    }

    @Override
    public String inputHelp() {
        return """
                Input: 10 rolls, each 1 to 5.

                Example (the answer is 190):
                  1 2 3 4 1 2 3 4 1 2""";
    }

    @Override
    public Solver newSolver() {
        return new Search();
    }

    @Override
    public Explanation explain(int[] numbers) {
        return new Replay().play(numbers);
    }

    /** Blocking changes the answer. */
    @Override
    public boolean isHard(int[] numbers) {
        return YutModel.WITHOUT_BLOCKING.answer(numbers)
                != new Search().solve(numbers).answer();
    }

    @Override
    public int shortestGame() {
        return ROLLS;
    }

    @Override
    public Rules rules() {
        return new YutModel(Set.of());
    }

    @Override
    public List<Mistake> mistakes() {
        return YutMistake.all();
    }
}
