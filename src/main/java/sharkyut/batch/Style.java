package sharkyut.batch;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import sharkyut.output.JsonLine;
import sharkyut.puzzle.Comparison;
import sharkyut.puzzle.Explanation;
import sharkyut.puzzle.Solution;

/** How an answer is printed. */
public record Style(boolean json, boolean explain, boolean moves, boolean stats) {
    /** The explanation is there if the style has one. */
    public void print(
            String puzzle,
            Solution solution,
            @Nullable Explanation explanation,
            @Nullable Comparison comparison,
            StringBuilder out)
            throws IOException {
        if (json) {
            out.append(asJson(puzzle, solution, explanation, comparison));
            return;
        }
        if (explanation != null) {
            out.append(explanation.text(moves));
        }
        if (comparison != null) {
            out.append(comparison.text()).append('\n');
        }
        out.append(solution.answer()).append('\n');
    }

    private String asJson(
            String puzzle, Solution solution, @Nullable Explanation explanation, @Nullable Comparison comparison)
            throws IOException {
        return JsonLine.of(object -> {
            object.writeStringField("puzzle", puzzle);
            object.writeNumberField("answer", solution.answer());
            if (stats) {
                object.writeNumberField("nodes", solution.nodes());
            }
            if (explanation != null) {
                object.writeArrayFieldStart("steps");
                explanation.writeSteps(object, moves);
                object.writeEndArray();
            }
            if (comparison != null) {
                comparison.writeField(object);
            }
        });
    }
}
