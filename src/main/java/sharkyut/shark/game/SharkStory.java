package sharkyut.shark.game;

import static sharkyut.output.Message.message;
import static sharkyut.shark.game.Sea.SIDE;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.List;
import sharkyut.output.Message;
import sharkyut.puzzle.Explanation;

/** A line of meals, told as text, JSON or a picture. Meals count from 0 here. */
record SharkStory(List<Meal> meals) implements Explanation {
    /** Under mistaken rules the board may change from one branch to the next, so it is taken from the next meal. */
    Sea boardAfter(int meal) {
        return isLast(meal) ? meals.get(meal).after() : meals.get(meal + 1).before();
    }

    /** The meals that could follow one, leaving out those that a mistaken search tried on another board. */
    List<Meal> optionsAfter(int meal) {
        return meals.get(meal).next().stream()
                .filter(option -> boardAfter(meal).fish(option.cell()) == option.fish())
                .toList();
    }

    List<Move> movesAfter(int meal) {
        List<Move> moves = meals.get(meal).moves();
        return isLast(meal) ? moves : moves.subList(0, meals.get(meal + 1).movesBefore());
    }

    boolean isLast(int meal) {
        return meal == meals.size() - 1;
    }

    Message ending() {
        String why =
                meals.size() == Sea.CELLS ? "all" : meals.get(meals.size() - 1).facesWall() ? "wall" : "nothing";
        return message("shark.end." + why);
    }

    @Override
    public String text(boolean moves) {
        return SharkText.of(this, moves);
    }

    @Override
    public String svg(String title) {
        return SharkPicture.of(this, title);
    }

    @Override
    public void writeSteps(JsonGenerator json, boolean moves) throws IOException {
        for (int i = 0; i < meals.size(); i++) {
            Meal meal = meals.get(i);
            json.writeStartObject();
            json.writeNumberField("row", meal.cell() / SIDE);
            json.writeNumberField("column", meal.cell() % SIDE);
            json.writeNumberField("fish", meal.fish());
            json.writeNumberField("direction", meal.direction());
            json.writeNumberField("total", meal.total());
            json.writeArrayFieldStart("board");
            for (int row = 0; row < SIDE; row++) {
                writeRow(boardAfter(i), row, json);
            }
            json.writeEndArray();
            if (moves) {
                writeMoves(movesAfter(i), json);
            }
            json.writeEndObject();
        }
    }

    private static void writeRow(Sea board, int row, JsonGenerator json) throws IOException {
        json.writeStartArray();
        for (int cell = row * SIDE; cell < (row + 1) * SIDE; cell++) {
            if (board.fish(cell) == 0) {
                json.writeNull();
            } else {
                json.writeStartObject();
                json.writeNumberField("fish", board.fish(cell));
                json.writeNumberField("direction", board.direction(cell));
                json.writeEndObject();
            }
        }
        json.writeEndArray();
    }

    private static void writeMoves(List<Move> moves, JsonGenerator json) throws IOException {
        json.writeArrayFieldStart("moves");
        for (Move move : moves) {
            json.writeStartObject();
            json.writeNumberField("fish", move.fish());
            json.writeFieldName("from");
            json.writeArray(new int[] {move.from() / SIDE, move.from() % SIDE}, 0, 2);
            json.writeFieldName("to");
            json.writeArray(new int[] {move.to() / SIDE, move.to() % SIDE}, 0, 2);
            json.writeNumberField("direction", move.direction());
            json.writeEndObject();
        }
        json.writeEndArray();
    }
}
