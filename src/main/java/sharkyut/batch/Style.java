package sharkyut.batch;

import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import sharkyut.finding.Comparison;
import sharkyut.mistake.Edit;
import sharkyut.output.JsonLine;
import sharkyut.puzzle.Explanation;
import sharkyut.puzzle.Solution;
import sharkyut.rulebook.Rulebook;

/** How an answer is printed. */
public record Style(boolean json, boolean explain, boolean moves, boolean stats) {
    public void print(
            Rulebook rulebook,
            List<Edit> assumed,
            int[] numbers,
            Solution solution,
            @Nullable Comparison comparison,
            StringBuilder out)
            throws IOException {
        Explanation explanation = explain ? rulebook.under(assumed).explain(numbers) : null;
        if (!json) {
            out.append(explanation == null ? "" : explanation.text(moves));
            out.append(comparison == null ? "" : comparison.text() + "\n");
            out.append(solution.answer()).append('\n');
            return;
        }
        out.append(JsonLine.of(object -> {
            object.writeStringField("puzzle", rulebook.puzzle().name());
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
