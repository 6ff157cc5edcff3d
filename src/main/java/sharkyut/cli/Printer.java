package sharkyut.cli;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import sharkyut.batch.Batch;
import sharkyut.output.JsonLine;
import sharkyut.puzzle.Solution;
import sharkyut.puzzle.Solver;

/** Puts a game's answers into text or JSON, as the options of the same names ask. */
record Printer(Game game, boolean json, boolean explain, boolean moves, boolean stats) implements Batch.Work {
    @Override
    public Solver newSolver() {
        return game.newSolver();
    }

    @Override
    public boolean isWordy() {
        return explain;
    }

    @Override
    public void print(int[] numbers, Solution solution, StringBuilder out) throws IOException {
        if (json) {
            out.append(JsonLine.of(object -> writeFields(numbers, solution, object)));
        } else {
            out.append(explanation(numbers)).append(solution.answer()).append('\n');
        }
    }

    /** The text that comes before the answer. */
    String explanation(int[] numbers) {
        return explain ? game.text(numbers, moves) : "";
    }

    void writeFields(int[] numbers, Solution solution, JsonGenerator object) throws IOException {
        object.writeStringField("puzzle", game.puzzle().name());
        object.writeNumberField("answer", solution.answer());
        if (!game.assumed().isEmpty()) {
            object.writeFieldName("assumed");
            object.writeArray(
                    game.assumed().toArray(String[]::new), 0, game.assumed().size());
        }
        if (stats) {
            object.writeNumberField("nodes", solution.nodes());
        }
        if (explain) {
            object.writeArrayFieldStart("steps");
            game.explain(numbers).writeSteps(object, moves);
            object.writeEndArray();
        }
    }
}
