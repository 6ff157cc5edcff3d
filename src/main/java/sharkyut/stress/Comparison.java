package sharkyut.stress;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import sharkyut.output.Message;

/**
 * What a program's debug output shows, beside the real game.
 *
 * @param read how many boards or games it held
 * @param line where the first wrong one starts, or 0
 * @param details further numbers for scripts, by name
 * @param text the whole comparison in words
 * @param broken the rule that the wrong one breaks, in a few words
 */
public record Comparison(
        long read,
        long line,
        Map<String, Integer> details,
        String text,
        @Nullable Message broken) {
    public static final Comparison NOTHING_READ = new Comparison(0, 0, Map.of(), "", null);

    public void writeField(JsonGenerator json) throws IOException {
        json.writeObjectFieldStart("comparison");
        json.writeNumberField("read", read);
        if (broken != null) {
            json.writeNumberField("line", line);
        }
        for (Map.Entry<String, Integer> detail : details.entrySet()) {
            json.writeNumberField(detail.getKey(), detail.getValue());
        }
        json.writeEndObject();
    }
}
