package sharkyut.judge;

import static sharkyut.output.Message.message;
import static sharkyut.output.Message.say;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import sharkyut.output.Columns;
import sharkyut.output.Message;
import sharkyut.output.Platform;
import sharkyut.output.Printable;

/** A confirmed failure and its symptom, as {@code check} and {@code stress} both print them. */
public record Failure(Result result, @Nullable Symptom symptom) {
    /** What went wrong, in one safe line. */
    static Message complaint(Result result) {
        return message("result.expected", result.testCase().expected(), outcome(result));
    }

    private static Message outcome(Result result) {
        String output = result.actual();
        Object got = output.isEmpty() ? message("result.no-output") : Printable.escape(Printable.cut(output, 60));
        return switch (result.verdict()) {
            case AC, WA -> message("result.got", got);
            case RE -> message("result.ended", got, ending(result.exitCode()));
            case TLE, OLE -> message("result.ended", got, message("result." + result.verdict()));
        };
    }

    /** The JDK, like a shell, gives a signal as 128 plus its number. A Windows status is negative. */
    private static Message ending(int exitCode) {
        String code = exitCode < 0 ? String.format("0x%08X", exitCode) : String.valueOf(exitCode);
        boolean known = Message.bundle(Locale.ROOT).containsKey("exit." + code)
                && !(Platform.WINDOWS && exitCode > 0 && exitCode < 256);
        return known ? message("result.crash", code, message("exit." + code)) : message("result.exit", code);
    }

    /** The complaint, what another run gave, and stderr. */
    public String details() {
        var text = new StringBuilder(complaint(result) + "\n");
        Result other = result.otherRun();
        if (other != null) {
            text.append(say("result.other-run", outcome(other))).append('\n');
        }
        text.append(result.stderrShown().isEmpty() ? "" : "stderr:\n");
        for (String line : result.stderrShown()) {
            text.append("  | " + Printable.escape(line.replace("\t", "    ")) + "\n");
        }
        return text.toString();
    }

    /** What to do about the symptom, or nothing. */
    public String advice() {
        if (symptom == null) {
            return "";
        }
        String advice = say("symptom." + symptom.id());
        if (symptom == Symptom.EXTRA_OUTPUT && result.endsWithRemark() && !result.isNumberRight()) {
            advice += " " + say("symptom.first-line-right");
        } else if (symptom == Symptom.EXTRA_OUTPUT && result.answer().isPresent()) {
            String key = result.isNumberRight() ? "symptom.number-right" : "symptom.number-wrong";
            advice += " " + say(key, result.answer().getAsInt());
        }
        return Columns.wrap(advice);
    }

    public void writeFields(JsonGenerator json) throws IOException {
        json.writeStringField("input", result.testCase().input());
        json.writeStringField("stderr", result.stderr());
        json.writeNumberField("exit", result.exitCode());
        if (symptom != null) {
            json.writeStringField("symptom", symptom.id());
        }
    }
}
