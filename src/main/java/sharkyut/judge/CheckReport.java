package sharkyut.judge;

import static sharkyut.output.Message.say;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import sharkyut.output.JsonLine;
import sharkyut.output.Printable;

/** The verdicts of a run, as text for people or JSON lines. */
public final class CheckReport {
    /** Failures, and disputed answer files, beyond this many are only counted. */
    private static final int SHOWN = 3;

    private final List<Result> results = new ArrayList<>();
    private final Set<Symptom> explained = EnumSet.noneOf(Symptom.class);
    private int noteworthy;

    /** Notes a result, and returns what to print of it at once. */
    public String add(Result result, @Nullable Failure failure, boolean colour) {
        results.add(result);
        boolean newSymptom = failure != null && failure.symptom() != null && explained.add(failure.symptom());
        if (failure == null && !result.testCase().isDisputed()) {
            return "";
        }
        if (noteworthy >= SHOWN && !newSymptom) {
            return "";
        }
        noteworthy++;
        return text(result, colour) + (failure != null && newSymptom ? failure.advice() + "\n" : "");
    }

    public List<Result> results() {
        return results;
    }

    public long failures() {
        return results.size() - count(Verdict.AC);
    }

    /** Whether a case failed for another cause than its answer file. */
    public boolean blamesProgram() {
        return results.stream()
                .anyMatch(result -> !result.passed() && !result.judgedByEngine().passed());
    }

    /** The input is not indented, so that it can be pasted. */
    static String text(Result result, boolean colour) {
        String verdict = String.format("%-3s", result.verdict());
        if (colour) {
            verdict = (result.passed() ? "\033[32m" : "\033[31m") + verdict + "\033[0m";
        }
        Case testCase = result.testCase();
        String dispute =
                say("check.dispute", testCase.expected(), testCase.answer()).indent(4);
        String details = (new Failure(result, null).details() + say("check.input")).indent(4) + testCase.input() + "\n";
        return verdict + " " + Printable.escape(testCase.name()) + " (" + result.millis() + " ms)\n"
                + (testCase.isDisputed() ? dispute : "")
                + (result.passed() ? "" : details);
    }

    /** The count of what was not shown, or the slowest case if all passed. */
    public String remark() {
        long left = results.stream()
                        .filter(result -> !result.passed() || result.testCase().isDisputed())
                        .count()
                - noteworthy;
        if (left > 0) {
            return say("check.more", left) + "\n";
        }
        Result slowest = Collections.max(results, Comparator.comparingLong(Result::millis));
        return failures() > 0
                ? ""
                : say("check.slowest", Printable.escape(slowest.testCase().name()), slowest.millis()) + "\n";
    }

    public String summary() {
        String kinds = Stream.of(Verdict.values())
                .filter(verdict -> verdict != Verdict.AC && count(verdict) > 0)
                .map(verdict -> count(verdict) + " " + verdict)
                .collect(Collectors.joining(", "));
        long disputed = results.stream()
                .filter(result -> result.testCase().isDisputed())
                .count();
        return say("check.summary", count(Verdict.AC), failures())
                + (kinds.isEmpty() ? "" : " (" + kinds + ")")
                + (disputed == 0 ? "" : "; " + say("check.disputed", disputed));
    }

    private long count(Verdict verdict) {
        return results.stream().filter(result -> result.verdict() == verdict).count();
    }

    public static String json(Result result, @Nullable Failure failure) throws IOException {
        Case testCase = result.testCase();
        return JsonLine.of(json -> {
            json.writeStringField("name", testCase.name());
            json.writeStringField("verdict", result.verdict().name());
            json.writeStringField("expected", testCase.expected());
            json.writeStringField("actual", result.actual());
            json.writeNumberField("millis", result.millis());
            if (testCase.isDisputed()) {
                json.writeStringField("engine", String.valueOf(testCase.answer()));
            }
            if (failure != null) {
                failure.writeFields(json);
            }
        });
    }
}
