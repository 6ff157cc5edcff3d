package sharkyut.finding;

import static sharkyut.output.Message.say;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import sharkyut.output.Columns;

/**
 * What watching a program showed. A number that is 0 is not known.
 *
 * @param stage where it leaves the real game, or null if nothing is blamed
 * @param line of the source that wrote the wrong value
 * @param shownAt the line after which the difference was seen, which may be innocent
 * @param text the difference, for people
 */
public record Watch(@Nullable Stage stage, String variable, int line, int shownAt, int meal, int fish, String text) {
    /** Scripts rely on these names, in lower case. */
    public enum Stage {
        INPUT,
        FISH,
        SHARK,
        UNDO,
        SCORE;

        public String id() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** It has no variable: no board was followed. */
    public static Watch failed(String why) {
        return new Watch(null, "", 0, 0, 0, 0, Columns.wrap(say(why)));
    }

    /** A board was followed, and did not tell. Another game may. */
    public boolean isUnclear() {
        return stage == null && !variable.isEmpty();
    }

    public void writeField(JsonGenerator json) throws IOException {
        if (stage != null) {
            json.writeObjectFieldStart("watch");
            json.writeStringField("stage", stage.id());
            json.writeStringField("variable", variable);
            for (Map.Entry<String, Integer> detail :
                    new TreeMap<>(Map.of("line", line, "meal", meal, "fish", fish)).entrySet()) {
                if (detail.getValue() > 0) {
                    json.writeNumberField(detail.getKey(), detail.getValue());
                }
            }
            json.writeEndObject();
        }
    }
}
