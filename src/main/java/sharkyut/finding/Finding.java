package sharkyut.finding;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import sharkyut.mistake.Edit;
import sharkyut.output.Message;

/**
 * Where a watched program first leaves the real game.
 *
 * @param fields for scripts, each a number or a string: the stage, the variable, and the puzzle's own
 * @param text for people
 * @param cause the same in one sentence
 * @param agreesWith whether a program with these mistakes would be seen to do the same
 * @param isCertain if so, names that do not agree with it are dropped, and if not, it is
 */
public record Finding(
        Map<String, Object> fields, String text, Message cause, Predicate<List<Edit>> agreesWith, boolean isCertain) {
    public void writeField(JsonGenerator json) throws IOException {
        json.writeObjectFieldStart("watch");
        for (Map.Entry<String, Object> field : fields.entrySet()) {
            json.writeObjectField(field.getKey(), field.getValue());
        }
        json.writeEndObject();
    }
}
