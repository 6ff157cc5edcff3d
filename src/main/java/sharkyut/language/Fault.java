package sharkyut.language;

import static sharkyut.output.Message.message;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import sharkyut.output.Columns;
import sharkyut.output.Message;
import sharkyut.output.Printable;

/**
 * What an exception, a sanitizer or the compiler says is wrong.
 *
 * @param line of the source, or 0 if the tool does not tell
 * @param happened whether it was seen in a run, and is more than a warning
 */
public record Fault(SourceFile source, int line, Message what, boolean happened) {
    static Fault ofException(SourceFile source, int line, String exception, String overflow) {
        String key = exception.contains(overflow) ? "fault.recursion" : "fault.verbatim";
        return new Fault(source, line, message(key, Printable.cut(exception.strip(), 200)), true);
    }

    public String place() {
        return source.place(line);
    }

    /** Every run then fills the whole stack, which takes seconds. */
    public boolean isEndlessRecursion() {
        return List.of("fault.recursion", "asan.stack-overflow").contains(what.key());
    }

    public String headline() {
        return place() + ": " + Printable.escape(what.toString());
    }

    public String text() {
        return Columns.wrap(headline()) + source.quote(line);
    }

    public void writeField(JsonGenerator json) throws IOException {
        json.writeObjectFieldStart("fault");
        if (line > 0) {
            json.writeNumberField("line", line);
        }
        json.writeStringField("message", what.in(Locale.ROOT));
        json.writeEndObject();
    }
}
