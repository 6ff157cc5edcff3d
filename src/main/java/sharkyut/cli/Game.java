package sharkyut.cli;

import static sharkyut.output.Message.say;

import java.util.List;
import sharkyut.output.Columns;
import sharkyut.puzzle.Explanation;
import sharkyut.puzzle.Puzzle;
import sharkyut.puzzle.Solver;

/** The game to print. This is a puzzle's real one, and a subclass may play that of a program with mistakes. */
class Game {
    final Puzzle puzzle;

    /** The names of the mistakes that the game is played with. */
    final List<String> assumed;

    Game(Puzzle puzzle, List<String> assumed) {
        this.puzzle = puzzle;
        this.assumed = assumed;
    }

    Solver newSolver() {
        return puzzle.newSolver();
    }

    Explanation explain(int[] numbers) {
        return puzzle.explain(numbers);
    }

    private int realAnswer(int[] numbers) {
        return puzzle.newSolver().solve(numbers).answer();
    }

    String text(int[] numbers, boolean moves) {
        String text = explain(numbers).text(moves);
        String names = String.join(", ", assumed);
        return assumed.isEmpty()
                ? text
                : Columns.wrap(say("solve.assumed", names)) + "\n" + text
                        + Columns.wrap(say("solve.real-answer", names, realAnswer(numbers)));
    }

    String svg(int[] numbers) {
        String key = assumed.isEmpty() ? "picture.title" : "picture.assumed";
        int answer = newSolver().solve(numbers).answer();
        String title = say(key, puzzle.name(), answer, realAnswer(numbers), String.join(", ", assumed));
        return explain(numbers).svg(title);
    }
}
