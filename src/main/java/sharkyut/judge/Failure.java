package sharkyut.judge;

import static sharkyut.output.Message.message;
import static sharkyut.output.Message.say;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import sharkyut.judge.language.Fault;
import sharkyut.judge.language.SourceFile;
import sharkyut.output.Columns;
import sharkyut.output.Message;
import sharkyut.output.Printable;
import sharkyut.system.Platform;

/**
 * A confirmed failure and what is known of it, as {@code check} and {@code stress} both print them.
 *
 * @param place where in its output the program's answer stands
 */
public record Failure(Result result, @Nullable Symptom symptom, AnswerPlace place, List<Fault> faults) {
    private static final int MAC_SIGBUS = 138;

    public static Failure unexamined(Result result) {
        return new Failure(result, null, AnswerPlace.LAST_BARE_LINE, List.of());
    }

    /** Adds what the language's own tools say of the failure. They have no part in the verdict. */
    public Failure withFaults(Judge judge, @Nullable SourceFile source) throws IOException {
        List<Fault> found =
                judge.program().faults(result.testCase().input(), result.stderr(), result.wasStopped(), judge.limits());
        Failure failure = with(found);
        boolean missesInput = symptom != null
                && symptom.mayMissInput()
                && !failure.has(Fault.Kind.NO_START)
                && !failure.hasQuietCrash()
                && !failure.importsWrongFile();
        if (source == null || !missesInput) {
            return failure;
        }
        Optional<Fault> redirecting = symptom == Symptom.NO_OUTPUT ? Fault.ofRedirecting(source) : Optional.empty();
        return with(redirecting.or(() -> Fault.ofOpening(source)).map(List::of).orElse(found));
    }

    /** Whether a fault is the cause, as it is of a crash or an unsteady result. Otherwise it is only worth mending. */
    public boolean isExplainedByFault() {
        boolean isShaky =
                result.verdict() == Verdict.RE || hasQuietCrash() || symptom == Symptom.UNSTEADY || isEndless();
        return usesWrongFile() || (isShaky && !faults.isEmpty() && symptom != Symptom.COUNT_LINE);
    }

    private boolean usesWrongFile() {
        return has(Fault.Kind.OPENS_FILE) || importsWrongFile();
    }

    /** Whether a file of the user's hides one of Python's modules. The failure then tells nothing of the solution. */
    private boolean importsWrongFile() {
        return has(Fault.Kind.HIDDEN_MODULE);
    }

    /** An exception that ends only a thread, or that is caught in place of printing, leaves the exit code at 0. */
    private boolean hasQuietCrash() {
        return result.verdict() == Verdict.WA
                && (has(Fault.Kind.EXCEPTION) || isEndless())
                && (result.actual().isEmpty() || result.stderr().contains("Exception in thread "));
    }

    private boolean has(Fault.Kind kind) {
        return faults.stream().anyMatch(fault -> fault.kind() == kind);
    }

    public Failure with(List<Fault> found) {
        return new Failure(result, symptom, place, found);
    }

    public Case testCase() {
        return result.testCase();
    }

    public Optional<Fault> seenFault() {
        return faults.stream().filter(Fault::happened).findFirst();
    }

    public Optional<Integer> answer() {
        return result.answer(place);
    }

    /** Whether the program plays the game, and may be failing in it, as opposed to failing whatever the game. */
    public boolean isAboutTheGame() {
        return !result.isRightAt(place) && !importsWrongFile() && (symptom == null || symptom == Symptom.EXTRA_OUTPUT);
    }

    /** Whether the run went on until a limit or a full stack, so that repeating it would take long. */
    public boolean isCostly() {
        return result.wasStopped() || isEndless();
    }

    private boolean isEndless() {
        return has(Fault.Kind.ENDLESS_RECURSION);
    }

    /** What went wrong, in one safe line. */
    public static Message complaint(Result result) {
        return message("result.expected", result.testCase().expected(), outcome(result));
    }

    /** Gives the verdict and what went wrong. Of all that the program printed, only its answer is quoted. */
    public String verdictLine() {
        Message got = answer().filter(value -> !result.isRightAt(place))
                .map(value -> message("result.got", value))
                .orElse(message("result.other-text"));
        Message line = result.hasOtherText()
                ? message("result.expected", result.testCase().expected(), got)
                : complaint(result);
        return result.verdict() + ": " + line + "." + otherRun();
    }

    private String otherRun() {
        return result.otherRun() == null ? "" : " " + say("result.other-run", outcome(result.otherRun()));
    }

    private static Message outcome(Result result) {
        Message got = message("result.got", Printable.escape(Printable.cut(result.actual(), 60)));
        Message ending = switch (result.verdict()) {
            case AC, WA -> result.actual().isEmpty() ? message("result.no-output") : got;
            case RE -> ending(result.exitCode());
            case TLE -> timeUsed(result);
            case OLE, MLE -> message("result." + result.verdict());
        };
        boolean hasAnswer = result.verdict() != Verdict.WA
                && !result.passed()
                && result.actual().matches("-?\\d+");
        return hasAnswer ? message("result.ended", got, ending) : ending;
    }

    private static Message timeUsed(Result result) {
        String clock = seconds(result.millis());
        if (result.usage().isByClock()) {
            return message(result.wasStopped() ? "result.stopped" : "result.late", clock);
        }
        String cpu = seconds(result.cpuMillis());
        return result.wasStopped() ? message("result.stopped-cpu", clock, cpu) : message("result.slow", cpu);
    }

    /** The figures are sampled, so more than three digits would mean nothing. */
    private static String seconds(long millis) {
        BigDecimal seconds = BigDecimal.valueOf(millis, 3).round(new MathContext(3));
        return seconds.stripTrailingZeros().toPlainString();
    }

    /** The JDK, like a shell, gives a signal as 128 plus its number. A Windows status is negative. */
    private static Message ending(int exitCode) {
        String code = exitCode < 0 ? String.format("0x%08X", exitCode) : String.valueOf(exitCode);
        boolean known = Message.exists("exit." + code)
                && (exitCode != MAC_SIGBUS || Platform.MAC)
                && !(Platform.WINDOWS && exitCode > 0 && exitCode < 256);
        return known ? message("result.crash", code, message("exit." + code)) : message("result.exit", code);
    }

    public String faultsText() {
        return faults.stream().map(Fault::text).collect(Collectors.joining());
    }

    String details() {
        return Columns.wrap(complaint(result) + otherRun()) + stderrText();
    }

    /** Quotes stderr, unless a fault has been read from it, whose line then says it all. */
    public String stderrText() {
        Stream<String> lines =
                result.stderrShown().stream().filter(line -> seenFault().isEmpty());
        String quoted = lines.map(line -> "  | " + Printable.line(line) + "\n").collect(Collectors.joining());
        return quoted.isEmpty() ? "" : "stderr:\n" + quoted;
    }

    /** The symptom to tell a person of. It is the one that was found, or else one that follows from the verdict. */
    Optional<Symptom> habit() {
        if (symptom == Symptom.EXTRA_OUTPUT && !result.isRightAt(place)) {
            return Optional.of(answer().isPresent() ? Symptom.ALSO_TEXT : Symptom.UNCLEAR_ANSWER);
        }
        if (symptom != null) {
            return Optional.of(symptom);
        }
        if (isEndless()) {
            return Optional.empty();
        }
        return Optional.ofNullable(
                switch (result.verdict()) {
                    case TLE -> result.wasStopped() ? Symptom.STOPPED : Symptom.TOO_SLOW;
                    case OLE -> Symptom.TOO_MUCH_OUTPUT;
                    case MLE -> Symptom.TOO_MUCH_MEMORY;
                    case AC, WA, RE -> result.hasOtherText() && result.numbers().isEmpty() ? Symptom.NO_NUMBER : null;
                });
    }

    /** Words the symptom as a cause. Other text beside a wrong answer is no cause, and gets only advice. */
    public Optional<Message> cause() {
        return habit().filter(habit -> habit != Symptom.ALSO_TEXT && !importsWrongFile())
                .map(habit -> message("symptom." + habit.id()));
    }

    public String advice() {
        if (usesWrongFile() || (symptom == Symptom.NEVER_RUNS && !faults.isEmpty())) {
            return "";
        }
        if (hasQuietCrash()) {
            return Columns.wrap(say("fault.quiet"));
        }
        if (result.isUnsteady() && result.mayBeStarved()) {
            return Columns.wrap(say("symptom.unsteady.late"));
        }
        String company = result.isUnsteady() && result.hadCompany() ? " " + say("symptom.unsteady.company") : "";
        return habit().map(
                        habit -> Columns.wrap(say("symptom." + habit.id() + ".advice", answer().orElse(0)) + company))
                .orElse("");
    }

    /** Notes in the JSON of a run that passed that an earlier time-out of it was excused. */
    public static void writeExcuse(Result result, JsonGenerator json) throws IOException {
        if (result.isExcused() && result.otherRun() != null) {
            json.writeStringField("excused", result.otherRun().verdict().name());
        }
    }

    public void writeFields(JsonGenerator json) throws IOException {
        json.writeStringField("input", result.testCase().input());
        json.writeStringField("stderr", result.stderr());
        json.writeNumberField("exit", result.exitCode());
        if (symptom != null && symptom.isForScripts()) {
            json.writeStringField("symptom", symptom.id());
        }
        if (!faults.isEmpty()) {
            faults.get(0).writeField(json);
        }
    }
}
