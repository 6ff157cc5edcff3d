package sharkyut.batch;

import java.io.IOException;
import sharkyut.puzzle.Puzzle;
import sharkyut.puzzle.Solution;
import sharkyut.text.JsonLine;

/** How an answer is printed. */
public record Style(boolean json, boolean stats) {
    void print(Puzzle puzzle, Solution solution, StringBuilder out) throws IOException {
        if (json) {
            out.append(asJson(puzzle, solution));
        } else {
            out.append(solution.answer()).append('\n');
        }
    }

    private String asJson(Puzzle puzzle, Solution solution) throws IOException {
        return JsonLine.of(object -> {
            object.writeStringField("puzzle", puzzle.name());
            object.writeNumberField("answer", solution.answer());
            if (stats) {
                object.writeNumberField("nodes", solution.nodes());
            }
        });
    }
}
