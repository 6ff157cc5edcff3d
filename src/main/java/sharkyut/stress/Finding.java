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
 * @param fields its JSON, each value a number or a string: the stage, the variable, and the puzzle's own
 * @param text the report's section about it
 * @param cause one sentence for the report's last lines
 * @param agreesWith whether a program with these mistakes would be seen to do the same
 */
public record Finding(
        Map<String, Object> fields, String text, Message cause, Predicate<List<Mistake>> agreesWith, Weight weight) {
    /** How a finding ranks beside the mistakes that are named from the program's answers. */
    public enum Weight {
        /** The finding is dropped unless the named mistakes agree with it. */
        TENTATIVE,
        /** The named mistakes are dropped unless they agree with the finding. */
        CERTAIN,
        /** The finding is certain, and naming mistakes as well would take too long. */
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
