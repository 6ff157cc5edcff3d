package sharkyut.yut;

import java.util.List;
import sharkyut.puzzle.Explanation;
import sharkyut.puzzle.Puzzle;
import sharkyut.puzzle.Solver;
import sharkyut.text.Format;
import sharkyut.text.Format.Field;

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
}
