package sharkyut.shark;

import java.util.List;
import java.util.Set;
import sharkyut.input.Format;
import sharkyut.input.Format.Field;
import sharkyut.puzzle.Explanation;
import sharkyut.puzzle.Mistake;
import sharkyut.puzzle.Puzzle;
import sharkyut.puzzle.Rules;
import sharkyut.puzzle.Solver;
import sharkyut.shark.mistakes.SharkMistake;
import sharkyut.shark.mistakes.SharkModel;
import sharkyut.shark.story.Meal;

/** The shark puzzle, as the rest of the program sees it. */
public final class Shark implements Puzzle {
    private static final Format FORMAT = new Format(
            "shark",
            4,
            8,
            List.of(new Field("fish", Grid.CELLS, true), new Field("direction", Grid.DIRECTIONS, false)));

    @Override
    public Format format() {
        return FORMAT;
    }

    @Override
    public String number() {
        return "19236";
    }

    @Override
    public String summary() {
        return "Find the most that the shark can eat (problem 19236).";
    }

    @Override
    public String inputHelp() {
        return """
                Input: 4 rows of 4 pairs 'fish direction'. The fish are 1 to 16, each once.
                Directions 1 to 8 run counter-clockwise from up: ↑ ↖ ← ↙ ↓ ↘ → ↗.

                Example (the answer is 33):
                  7 6 2 3 15 6 9 8
                  3 1 1 8 14 7 10 1
                  6 1 13 6 4 3 11 4
                  16 1 8 7 5 2 12 2""";
    }

    @Override
    public Solver newSolver() {
        return new Search();
    }

    @Override
    public Explanation explain(int[] numbers) {
        return new Replay().play(numbers);
    }

    /** The best line has eight meals or more, and at three or more of them some option would end worse. */
    @Override
    public boolean isHard(int[] numbers) {
        List<Meal> meals = new Replay().play(numbers).meals();
        return meals.size() >= 8 && meals.stream().filter(Shark::hasRealChoice).count() >= 3;
    }

    private static boolean hasRealChoice(Meal meal) {
        return meal.options().stream()
                .anyMatch(option -> option.best() != meal.options().get(0).best());
    }

    @Override
    public int shortestGame() {
        return 1;
    }

    @Override
    public Rules rules() {
        return new SharkModel(Set.of());
    }

    @Override
    public List<Mistake> mistakes() {
        return SharkMistake.all();
    }
}
