package sharkyut.cli;

import static sharkyut.output.Message.say;

import java.util.List;
import org.jspecify.annotations.Nullable;
import sharkyut.output.Columns;
import sharkyut.puzzle.Explanation;
import sharkyut.puzzle.Puzzle;
import sharkyut.puzzle.Rules;
import sharkyut.puzzle.Solver;

/**
 * The game to print.
 *
 * @param assumed the names of the mistakes that it is played with
 * @param mistaken the rules with those mistakes in them, if there are any
 */
record Game(Puzzle puzzle, List<String> assumed, @Nullable Rules mistaken) {
    Solver newSolver() {
        return mistaken == null ? puzzle.newSolver() : mistaken;
    }

    Explanation explain(int[] numbers) {
        return mistaken == null ? puzzle.explain(numbers) : mistaken.explain(numbers);
    }

    private int realAnswer(int[] numbers) {
        return puzzle.newSolver().answer(numbers);
    }

    String text(int[] numbers, boolean moves) {
        String text = explain(numbers).text(moves);
        String names = String.join(", ", assumed);
        return assumed.isEmpty()
                ? text
                : Columns.wrap(say("solve.assumed", names)) + "\n" + text
                        + Columns.wrap(say("solve.real-answer", names, realAnswer(numbers)));
    }

    String title(int[] numbers) {
        String key = assumed.isEmpty() ? "picture.title" : "picture.assumed";
        int answer = newSolver().answer(numbers);
        return say(key, puzzle.name(), answer, realAnswer(numbers), String.join(", ", assumed));
    }
}
