package sharkyut.cli;

import static sharkyut.output.Message.say;

import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import sharkyut.output.Columns;
import sharkyut.output.Message;
import sharkyut.puzzle.Explanation;
import sharkyut.puzzle.Puzzle;
import sharkyut.puzzle.Rules;
import sharkyut.puzzle.Solver;

/**
 * The game to print.
 *
 * @param assumed the mistakes that it is played with: the name of each, and what it means
 * @param mistaken the rules with those mistakes in them, if there are any
 */
record Game(
        Puzzle puzzle,
        Map<String, Message> assumed,
        @Nullable Rules mistaken) {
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
        if (assumed.isEmpty()) {
            return text;
        }
        String meanings = assumed.values().stream()
                .map(meaning -> Columns.hang("-", 2, meaning))
                .collect(Collectors.joining());
        return Columns.wrap(say("solve.assumed", names())) + meanings + "\n" + text
                + Columns.wrap(say("solve.real-answer", names(), realAnswer(numbers)));
    }

    private String names() {
        return String.join(", ", assumed.keySet());
    }

    String title(int[] numbers) {
        String key = assumed.isEmpty() ? "picture.title" : "picture.assumed";
        int answer = newSolver().answer(numbers);
        return say(key, puzzle.name(), answer, realAnswer(numbers), names());
    }
}
