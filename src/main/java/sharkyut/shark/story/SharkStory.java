package sharkyut.shark.story;

import static sharkyut.shark.story.Meal.SIDE;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import sharkyut.puzzle.Explanation;
import sharkyut.shark.story.Meal.Fish;

/** A whole game. The last meal has no options, and {@code ending} says why. */
public record SharkStory(Map<Integer, Fish> start, List<Meal> meals, String ending) implements Explanation {
    @Override
    public int length() {
        return meals.size();
    }

    @Override
    public String text() {
        return SharkText.of(this);
    }

    @Override
    public String svg() {
        return SharkPicture.of(this);
    }

    @Override
    public void writeSteps(JsonGenerator json) throws IOException {
        for (Meal meal : meals) {
            json.writeStartObject();
            json.writeNumberField("row", meal.cell() / SIDE);
            json.writeNumberField("column", meal.cell() % SIDE);
            writeFish(meal.eaten(), json);
            json.writeNumberField("total", meal.total());
            json.writeArrayFieldStart("board");
            for (int row = 0; row < SIDE; row++) {
                writeRow(meal.board(), row, json);
            }
            json.writeEndArray();
            json.writeEndObject();
        }
    }

    private static void writeRow(Map<Integer, Fish> board, int row, JsonGenerator json) throws IOException {
        json.writeStartArray();
        for (int column = 0; column < SIDE; column++) {
            Fish fish = board.get(row * SIDE + column);
            if (fish == null) {
                json.writeNull();
            } else {
                json.writeStartObject();
                writeFish(fish, json);
                json.writeEndObject();
            }
        }
        json.writeEndArray();
    }

    private static void writeFish(Fish fish, JsonGenerator json) throws IOException {
        json.writeNumberField("fish", fish.number());
        json.writeNumberField("direction", fish.direction());
    }
}
