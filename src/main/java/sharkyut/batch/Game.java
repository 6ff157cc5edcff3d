package sharkyut.batch;

import static sharkyut.output.Message.say;

import java.util.List;
import sharkyut.mistake.Mistake;
import sharkyut.output.Columns;
import sharkyut.puzzle.Explanation;
import sharkyut.puzzle.Solver;
import sharkyut.rulebook.Rulebook;

/** A puzzle's real game, or the one that a program with the assumed mistakes plays. A wrong game says that it is. */
public record Game(Rulebook rulebook, List<Mistake> assumed) {
    Solver newSolver() {
        return assumed.isEmpty() ? rulebook.puzzle().newSolver() : rulebook.under(assumed);
    }

    Explanation explain(int[] numbers) {
        return rulebook.under(assumed).explain(numbers);
    }

    String[] names() {
        return assumed.stream().map(Mistake::name).distinct().toArray(String[]::new);
    }

    private int realAnswer(int[] numbers) {
        return rulebook.puzzle().newSolver().solve(numbers).answer();
    }

    String text(int[] numbers, boolean moves) {
        String text = explain(numbers).text(moves);
        String names = String.join(", ", names());
        return assumed.isEmpty()
                ? text
                : Columns.wrap(say("solve.assumed", names)) + "\n" + text
                        + Columns.wrap(say("solve.real-answer", names, realAnswer(numbers)));
    }

    public String svg(int[] numbers) {
        String key = assumed.isEmpty() ? "picture.title" : "picture.assumed";
        int answer = newSolver().solve(numbers).answer();
        return explain(numbers)
                .svg(say(key, rulebook.puzzle().name(), answer, realAnswer(numbers), String.join(", ", names())));
    }
}
