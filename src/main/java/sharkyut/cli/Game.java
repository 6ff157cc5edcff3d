package sharkyut.cli;

import static sharkyut.output.Message.say;

import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import sharkyut.output.Columns;
import sharkyut.puzzle.Explanation;
import sharkyut.puzzle.Puzzle;
import sharkyut.puzzle.Solver;

/**
 * The game to print: a puzzle's real one, or the one that a program with mistakes plays.
 *
 * @param assumed the names of those mistakes
 */
record Game(Puzzle puzzle, Supplier<Solver> solvers, Function<int[], Explanation> explanations, List<String> assumed) {
    static Game real(Puzzle puzzle) {
        return new Game(puzzle, puzzle::newSolver, puzzle::explain, List.of());
    }

    private int realAnswer(int[] numbers) {
        return puzzle.newSolver().solve(numbers).answer();
    }

    String text(int[] numbers, boolean moves) {
        String text = explanations.apply(numbers).text(moves);
        String names = String.join(", ", assumed);
        return assumed.isEmpty()
                ? text
                : Columns.wrap(say("solve.assumed", names)) + "\n" + text
                        + Columns.wrap(say("solve.real-answer", names, realAnswer(numbers)));
    }

    String svg(int[] numbers) {
        String key = assumed.isEmpty() ? "picture.title" : "picture.assumed";
        int answer = solvers.get().solve(numbers).answer();
        String title = say(key, puzzle.name(), answer, realAnswer(numbers), String.join(", ", assumed));
        return explanations.apply(numbers).svg(title);
    }
}
