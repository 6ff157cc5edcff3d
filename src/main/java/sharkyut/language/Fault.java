package sharkyut.language;

import static sharkyut.output.Message.message;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.Locale;
import sharkyut.output.Columns;
import sharkyut.output.Message;
import sharkyut.output.Printable;

/**
 * What an exception, a sanitizer or the compiler says is wrong.
 *
 * @param line of the source, or 0 if the tool does not tell
 */
public record Fault(SourceFile source, int line, Kind kind, Message what) {
    /** All but a warning were seen to happen in a run. */
    public enum Kind {
        WARNING,
        ERROR,
        /** Every run then fills the whole stack, which takes seconds. */
        ENDLESS_RECURSION
    }

    static Fault ofException(SourceFile source, int line, String exception, String overflow) {
        String words = Printable.cut(exception.strip(), 200);
        return exception.contains(overflow)
                ? new Fault(source, line, Kind.ENDLESS_RECURSION, message("fault.recursion", words))
                : new Fault(source, line, Kind.ERROR, message("fault.verbatim", words));
    }

    public String place() {
        return source.place(line);
    }

    public boolean happened() {
        return kind != Kind.WARNING;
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
