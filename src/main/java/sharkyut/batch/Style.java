package sharkyut.batch;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import sharkyut.finding.Comparison;
import sharkyut.output.JsonLine;
import sharkyut.puzzle.Solution;

/** How an answer is printed. */
public record Style(boolean json, boolean explain, boolean moves, boolean stats) {
    public void print(Game game, int[] numbers, Solution solution, @Nullable Comparison comparison, StringBuilder out)
            throws IOException {
        if (!json) {
            out.append(explain ? game.text(numbers, moves) : "");
            out.append(comparison == null ? "" : comparison.text() + "\n");
            out.append(solution.answer()).append('\n');
            return;
        }
        out.append(JsonLine.of(object -> {
            object.writeStringField("puzzle", game.rulebook().puzzle().name());
            object.writeNumberField("answer", solution.answer());
            if (!game.assumed().isEmpty()) {
                object.writeFieldName("assumed");
                object.writeArray(game.names(), 0, game.names().length);
            }
            if (stats) {
                object.writeNumberField("nodes", solution.nodes());
            }
            if (explain) {
                object.writeArrayFieldStart("steps");
                game.explain(numbers).writeSteps(object, moves);
                object.writeEndArray();
            }
            if (comparison != null) {
                comparison.writeField(object);
            }
        }));
    }
}
