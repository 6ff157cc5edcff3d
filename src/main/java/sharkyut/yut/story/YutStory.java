package sharkyut.yut.story;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.List;
import sharkyut.puzzle.Explanation;

/** A whole game. */
public record YutStory(List<Turn> turns) implements Explanation {
    @Override
    public int length() {
        return turns.size();
    }

    @Override
    public String text() {
        return YutText.of(turns);
    }

    @Override
    public String svg() {
        return YutPicture.of(turns);
    }

    @Override
    public void writeSteps(JsonGenerator json) throws IOException {
        for (Turn turn : turns) {
            json.writeStartObject();
            json.writeNumberField("roll", turn.roll());
            json.writeNumberField("piece", turn.piece());
            json.writeStringField("from", turn.from());
            json.writeStringField("to", turn.to());
            json.writeNumberField("points", turn.points());
            json.writeNumberField("total", turn.total());
            json.writeEndObject();
        }
    }
}
