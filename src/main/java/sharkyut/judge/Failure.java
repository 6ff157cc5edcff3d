package sharkyut.judge;

import static sharkyut.output.Message.message;
import static sharkyut.output.Message.say;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import sharkyut.language.Fault;
import sharkyut.output.Columns;
import sharkyut.output.Message;
import sharkyut.output.Platform;
import sharkyut.output.Printable;

/**
 * A confirmed failure and what is known of it, as {@code check} and {@code stress} both print them.
 *
 * @param place where in its output the program's answer stands
 * @param wantsCountLine whether the program expects the number of cases first
 */
public record Failure(
        Result result, @Nullable Symptom symptom, AnswerPlace place, boolean wantsCountLine, List<Fault> faults) {
    public static Failure unexamined(Result result) {
        return new Failure(result, null, AnswerPlace.LAST_BARE_LINE, false, List.of());
    }

    /** With what the language's own tools say of it. They have no part in the verdict. */
    public Failure withFaults(Judge judge) throws IOException {
        List<Fault> found = judge.program().faults(result.testCase().input(), result.stderr(), judge.limits());
        return new Failure(result, symptom, place, wantsCountLine, found);
    }

    public Optional<Integer> answer() {
        return result.answer(place);
    }

    /** Whether the program plays the game, and fails in it, as opposed to failing whatever the game. */
    public boolean isAboutTheGame() {
        boolean wrongNumber = answer().isPresent() && !result.isRightAt(place);
        return !wantsCountLine && (symptom == null || (symptom == Symptom.EXTRA_OUTPUT && wrongNumber));
    }

    /** What went wrong, in one safe line. */
    public static Message complaint(Result result) {
        return message("result.expected", result.testCase().expected(), outcome(result));
    }

    private static Message outcome(Result result) {
        Message got = message("result.got", Printable.escape(Printable.cut(result.actual(), 60)));
        Message ending = switch (result.verdict()) {
            case AC, WA -> result.actual().isEmpty() ? message("result.no-output") : got;
            case RE -> ending(result.exitCode());
            case TLE ->
                message(
                        "result.TLE",
                        BigDecimal.valueOf(result.millis(), 3)
                                .stripTrailingZeros()
                                .toPlainString());
            case OLE, MLE -> message("result." + result.verdict());
        };
        return result.exitCode() == 0 || result.actual().isEmpty() ? ending : message("result.ended", got, ending);
    }

    /** The JDK, like a shell, gives a signal as 128 plus its number. A Windows status is negative. */
    private static Message ending(int exitCode) {
        String code = exitCode < 0 ? String.format("0x%08X", exitCode) : String.valueOf(exitCode);
        boolean known = Message.exists("exit." + code) && !(Platform.WINDOWS && exitCode > 0 && exitCode < 256);
        return known ? message("result.crash", code, message("exit." + code)) : message("result.exit", code);
    }

    public String faultsText() {
        return faults.stream().map(Fault::text).collect(Collectors.joining());
    }

    /** The complaint, what another run gave, and stderr, unless an exception's line has said it all. */
    public String details() {
        var text = new StringBuilder(Columns.wrap(complaint(result)));
        Result other = result.otherRun();
        if (other != null) {
            text.append(Columns.wrap(say("result.other-run", outcome(other))));
        }
        if (!result.stderrShown().isEmpty() && faults.stream().noneMatch(Fault::happened)) {
            text.append("stderr:\n");
            result.stderrShown()
                    .forEach(line -> text.append("  | " + Printable.escape(line.replace("\t", "    ")) + "\n"));
        }
        return text.toString();
    }

    /**
     * The message that says, in a few words, why it fails whatever it makes of the rules. More stands under ".advice".
     */
    public Optional<String> cause() {
        if (wantsCountLine) {
            return Optional.of("symptom.count-line");
        }
        boolean faultSaysMore = !faults.isEmpty() && (symptom == Symptom.IGNORES_INPUT || symptom == Symptom.NO_OUTPUT);
        if (symptom != null && !faultSaysMore) {
            return Optional.of("symptom." + symptom.id());
        }
        boolean noNumber = result.hasOtherText() && result.numbers().isEmpty();
        return Optional.of("symptom." + (noNumber ? "no-number" : result.verdict()))
                .filter(Message::exists);
    }

    public String advice() {
        String advice =
                cause().map(key -> say(key) + " " + say(key + ".advice")).orElse("");
        if (symptom == Symptom.EXTRA_OUTPUT && answer().isPresent() && !wantsCountLine) {
            advice += " "
                    + say(result.isRightAt(place) ? "symptom.number-right" : "symptom.number-wrong", answer().get());
        }
        return advice.isEmpty() ? "" : Columns.wrap(advice);
    }

    public void writeFields(JsonGenerator json) throws IOException {
        json.writeStringField("input", result.testCase().input());
        json.writeStringField("stderr", result.stderr());
        json.writeNumberField("exit", result.exitCode());
        if (symptom != null) {
            json.writeStringField("symptom", symptom.id());
        }
        if (!faults.isEmpty()) {
            faults.get(0).writeField(json);
        }
    }
}
