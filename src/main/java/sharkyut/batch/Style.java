package sharkyut.batch;

import java.io.IOException;
import sharkyut.output.JsonLine;
import sharkyut.puzzle.Puzzle;
import sharkyut.puzzle.Solution;

/** How an answer is printed. */
public record Style(boolean json, boolean explain, boolean stats) {
    void print(Puzzle puzzle, int[] numbers, Solution solution, StringBuilder out) throws IOException {
        if (json) {
            out.append(asJson(puzzle, numbers, solution));
        } else {
            if (explain) {
                out.append(puzzle.explain(numbers).text());
            }
            out.append(solution.answer()).append('\n');
        }
    }

    private String asJson(Puzzle puzzle, int[] numbers, Solution solution) throws IOException {
        return JsonLine.of(object -> {
            object.writeStringField("puzzle", puzzle.name());
            object.writeNumberField("answer", solution.answer());
            if (stats) {
                object.writeNumberField("nodes", solution.nodes());
            }
            if (explain) {
                object.writeArrayFieldStart("steps");
                puzzle.explain(numbers).writeSteps(object);
                object.writeEndArray();
            }
        });
    }
}
