package sharkyut.cli;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import sharkyut.batch.Batch;
import sharkyut.output.JsonLine;
import sharkyut.puzzle.Solution;
import sharkyut.puzzle.Solver;

/**
 * Puts a game's answers into text or JSON, as the options of the same names ask.
 *
 * @param several whether there may be several cases, so that JSON has to say which one it answers
 */
record Printer(Game game, boolean json, boolean explain, boolean moves, boolean tree, boolean stats, boolean several)
        implements Batch.Work {
    @Override
    public Solver newSolver() {
        return game.newSolver();
    }

    @Override
    public boolean isWordy() {
        return explain || tree;
    }

    @Override
    public void print(int[] numbers, String file, long line, Solution solution, StringBuilder out) throws IOException {
        if (!json) {
            out.append(explanation(numbers)).append(solution.answer()).append('\n');
            return;
        }
        out.append(JsonLine.of(object -> {
            writeFields(numbers, solution, object);
            if (several) {
                object.writeStringField("file", file);
                object.writeNumberField("line", line);
            }
        }));
    }

    /** The text that comes before the answer. */
    String explanation(int[] numbers) {
        String steps = explain ? game.text(numbers, moves) : "";
        return tree ? steps + game.puzzle().tree(numbers).text() : steps;
    }

    String svg(int[] numbers) {
        String title = game.title(numbers);
        return tree
                ? game.puzzle().tree(numbers).svg(title)
                : game.explain(numbers).svg(title);
    }

    void writeFields(int[] numbers, Solution solution, JsonGenerator object) throws IOException {
        object.writeStringField("puzzle", game.puzzle().name());
        object.writeNumberField("answer", solution.answer());
        if (!game.assumed().isEmpty()) {
            object.writeFieldName("assumed");
            object.writeArray(
                    game.assumed().keySet().toArray(String[]::new),
                    0,
                    game.assumed().size());
        }
        if (stats) {
            object.writeNumberField("nodes", solution.nodes());
        }
        if (explain) {
            object.writeArrayFieldStart("steps");
            game.explain(numbers).writeSteps(object, moves);
            object.writeEndArray();
        }
        if (tree) {
            object.writeArrayFieldStart("search");
            game.puzzle().tree(numbers).writeEvents(object);
            object.writeEndArray();
        }
    }
}
