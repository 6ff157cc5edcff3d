package sharkyut.judge.language;

import static sharkyut.output.Message.message;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import sharkyut.output.Columns;
import sharkyut.output.Message;
import sharkyut.output.Printable;

/**
 * What an exception, a sanitizer or the compiler says is wrong.
 *
 * @param line of the source, or 0 if the tool does not tell
 */
public record Fault(SourceFile source, int line, Kind kind, Message what) {
    /** How the fault came to be known. */
    public enum Kind {
        WARNING,
        /** A sanitizer stopped a run there. The plain run may have come to no harm. */
        CHECK,
        EXCEPTION,
        /** Python could not read the source, or find a module. */
        NO_START,
        /** The stack overflowed. Every run then fills the whole stack, which takes seconds. */
        ENDLESS_RECURSION,
        /** The line opens a file, in a program that does not answer its input. */
        OPENS_FILE,
        /** A file of the user's is imported in place of one of Python's own modules. */
        HIDDEN_MODULE
    }

    private static final Pattern NO_START = Pattern.compile("(Syntax|Indentation|Tab|Import|ModuleNotFound)Error");

    /** Matches comments, and what a preprocessor may leave out. */
    private static final Pattern MAY_NOT_RUN = Pattern.compile("(?s)/\\*.*?\\*/|#\\s*if.*?#\\s*endif|(?-s://.*|#.*)");

    private static final Pattern OPENS = Pattern.compile(
            "\\b(freopen|f?open|setIn|File(Reader|InputStream)?|i?fstream\\s+\\w+|Files\\.\\w+)\\s*\\(");
    /** Matches standard input by another name, or a file that is written. Neither keeps a program from its input. */
    private static final Pattern HARMLESS =
            Pattern.compile("\\(0[,)]|/dev/stdin|FileDescriptor|fileno|['\"][wa]\\w?['\"]|Writer|Output");

    /** One line may open a file to read and another to write, so each is looked at by itself. */
    private static final Pattern BETWEEN_OPENINGS = Pattern.compile(";|(?=\\b(freopen|f?open)\\s*\\()");

    private static final Pattern REDIRECTS = Pattern.compile(
            "\\b(freopen\\s*\\((?=[^;]*stdout)|stdout\\s*=\\s*open\\s*\\(|setOut\\s*\\([^\";]*)['\"](?!/dev/)");

    static Fault ofException(SourceFile source, int line, String exception, String overflow) {
        String words = Printable.cut(exception.strip(), 200);
        if (exception.contains(overflow)) {
            return new Fault(source, line, Kind.ENDLESS_RECURSION, message("fault.recursion", words));
        }
        return new Fault(
                source,
                line,
                NO_START.matcher(words).lookingAt() ? Kind.NO_START : Kind.EXCEPTION,
                message("fault.verbatim", words));
    }

    /** The first line that opens a file to read. */
    public static Optional<Fault> ofOpening(SourceFile source) {
        return ofFirstLine(source, line -> BETWEEN_OPENINGS.splitAsStream(line).anyMatch(Fault::opensInput));
    }

    /** The first line that sends standard output to a file. */
    public static Optional<Fault> ofRedirecting(SourceFile source) {
        return ofFirstLine(source, REDIRECTS.asPredicate());
    }

    private static Optional<Fault> ofFirstLine(SourceFile source, Predicate<String> opensFile) {
        List<String> code = MAY_NOT_RUN
                .matcher(source.text())
                .replaceAll(left -> left.group().replaceAll("[^\r\n]", ""))
                .lines()
                .toList();
        return IntStream.range(0, code.size())
                .filter(index -> opensFile.test(code.get(index)))
                .mapToObj(index -> new Fault(source, index + 1, Kind.OPENS_FILE, message("fault.opens-file")))
                .findFirst();
    }

    private static boolean opensInput(String code) {
        return OPENS.matcher(code).find() && !HARMLESS.matcher(code).find();
    }

    /** Words the fault as the cause, for a report's last lines. */
    public Message cause() {
        return message("fault.cause." + kind, place(), what);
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
