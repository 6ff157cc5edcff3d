package sharkyut.batch;

import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import sharkyut.output.JsonLine;
import sharkyut.puzzle.Comparison;
import sharkyut.puzzle.Edit;
import sharkyut.puzzle.Explanation;
import sharkyut.puzzle.Puzzle;
import sharkyut.puzzle.Solution;

/** How an answer is printed. */
public record Style(boolean json, boolean explain, boolean moves, boolean stats) {
    public void print(
            Puzzle puzzle,
            List<Edit> assumed,
            int[] numbers,
            Solution solution,
            @Nullable Comparison comparison,
            StringBuilder out)
            throws IOException {
        Explanation explanation = explain ? puzzle.under(assumed).explain(numbers) : null;
        if (!json) {
            out.append(explanation == null ? "" : explanation.text(moves));
            out.append(comparison == null ? "" : comparison.text() + "\n");
            out.append(solution.answer()).append('\n');
            return;
        }
        out.append(JsonLine.of(object -> {
            object.writeStringField("puzzle", puzzle.name());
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
        }));
    }
}
