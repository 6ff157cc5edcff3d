package sharkyut.stress;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import sharkyut.output.Message;
import sharkyut.stress.naming.Mistake;

/**
 * Where a watched program first leaves the real game.
 *
 * @param fields for scripts, each a number or a string: the stage, the variable, and the puzzle's own
 * @param text for people
 * @param cause the same in one sentence
 * @param agreesWith whether a program with these mistakes would be seen to do the same
 */
public record Finding(
        Map<String, Object> fields, String text, Message cause, Predicate<List<Mistake>> agreesWith, Weight weight) {
    /** How it stands beside the names of mistakes. */
    public enum Weight {
        /** It is dropped unless they agree with it. */
        TENTATIVE,
        /** They are dropped unless they agree with it. */
        CERTAIN,
        /** They would take too long to be worth looking for. */
        ENOUGH
    }

    public boolean isCertain() {
        return weight != Weight.TENTATIVE;
    }

    public void writeField(JsonGenerator json) throws IOException {
        json.writeObjectFieldStart("watch");
        for (Map.Entry<String, Object> field : fields.entrySet()) {
            json.writeObjectField(field.getKey(), field.getValue());
        }
        json.writeEndObject();
    }
}
