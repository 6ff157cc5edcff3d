package sharkyut.output;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.StringWriter;

/** One JSON object on a line of its own. */
public final class JsonLine {
    /** Writes the fields of an object. */
    public interface Fields {
        void write(JsonGenerator json) throws IOException;
    }

    private static final JsonFactory FACTORY = new JsonFactory();

    private JsonLine() {}

    public static String of(Fields fields) throws IOException {
        var line = new StringWriter();
        try (JsonGenerator json = FACTORY.createGenerator(line)) {
            json.setHighestNonEscapedChar('~'); // beyond ASCII there are more characters that steer terminals
            json.writeStartObject();
            fields.write(json);
            json.writeEndObject();
        }
        return line + "\n";
    }
}
