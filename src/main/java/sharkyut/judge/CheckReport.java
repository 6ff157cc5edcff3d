package sharkyut.judge;

import static sharkyut.output.Message.say;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import sharkyut.input.BadInputException;
import sharkyut.output.Columns;
import sharkyut.output.JsonLine;
import sharkyut.output.Printable;
import sharkyut.puzzle.Puzzle;

/** One program's verdicts, as text for people or JSON lines. */
public final class CheckReport {
    /** After this many cases are printed, more are only counted, unless one shows a new symptom. */
    private static final int SHOWN = 3;

    private final List<Result> results = new ArrayList<>();
    private final Set<Symptom> explained = new HashSet<>();
    private final String program;
    private final JudgeLimits limits;
    private int noteworthy;
    private int finished;
    private int wrong;
    private @Nullable BadInputException refusal;
    private @Nullable String otherPuzzle;

    public CheckReport(String program, JudgeLimits limits) {
        this.program = program;
        this.limits = limits;
    }

    public String program() {
        return program;
    }

    /** Notes that the program could not be built or started. */
    public void refuse(BadInputException why) {
        refusal = why;
    }

    boolean isCompileError() {
        return refusal != null && refusal.isCompileError();
    }

    /** Says why the program has no results, for the JUnit report. */
    String refusal() {
        return refusal == null || isCompileError()
                ? "the program does not compile"
                : String.valueOf(refusal.getMessage());
    }

    /** Notes that the program solves another puzzle, so that its further verdicts would say nothing. */
    public void answers(Puzzle other) {
        otherPuzzle = other.name();
    }

    public Optional<String> otherPuzzle() {
        return Optional.ofNullable(otherPuzzle);
    }

    /** The list is empty if the program could not be built or started. */
    public List<Result> results() {
        return results;
    }

    /** Notes a result, and returns what to print of it at once. */
    public String add(Failure examined, boolean colour) {
        Result result = examined.result();
        boolean isFirstTimeOut = result.verdict() == Verdict.TLE && !hasTimeOut();
        results.add(result);
        if (result.exitCode() == 0) {
            finished++;
            wrong += result.isRightAt(examined.place()) ? 0 : 1;
        }
        boolean newCause = examined.habit().filter(explained::add).isPresent();
        if (!isNoteworthy(result) || (noteworthy >= SHOWN && !newCause && !isFirstTimeOut)) {
            return "";
        }
        noteworthy++;
        String advice = (newCause ? examined.cause().map(Columns::wrap).orElse("") + examined.advice() : "")
                + (isFirstTimeOut ? Columns.wrap(limits.allowed()) + limits.speedHint() : "");
        return text(examined, colour) + advice + (advice.isEmpty() ? "" : "\n");
    }

    private boolean hasTimeOut() {
        return results.stream().anyMatch(result -> result.verdict() == Verdict.TLE);
    }

    static boolean isNoteworthy(Result result) {
        return !result.passed() || result.isExcused() || result.testCase().isDisputed();
    }

    public List<Result> failures() {
        return results.stream().filter(result -> !result.passed()).toList();
    }

    /** Whether a case failed for another cause than its answer file. */
    public boolean blamesProgram() {
        return results.stream()
                .filter(result -> !result.passed())
                .anyMatch(result -> result.verdict() != Verdict.WA
                        || !result.actual()
                                .equals(String.valueOf(result.testCase().answer())));
    }

    /** Describes one result. Its input is not indented, so that it can be pasted. */
    static String text(Failure examined, boolean colour) {
        Result result = examined.result();
        Case testCase = result.testCase();
        String verdict = String.format("%-3s", result.verdict());
        if (colour) {
            verdict = (result.passed() ? "\033[32m" : "\033[31m") + verdict + "\033[0m";
        }
        return verdict + " " + Printable.escape(testCase.name()) + " ("
                + result.millis() + " ms)\n"
                + (result.isExcused() ? say("check.excused").indent(4) : "")
                + (testCase.isDisputed()
                        ? say("check.dispute", testCase.expected(), testCase.answer())
                                .indent(4)
                        : "")
                + (result.passed()
                        ? ""
                        : (examined.faultsText() + examined.details() + say("check.input")).indent(4) + testCase.input()
                                + "\n");
    }

    Result slowest() {
        return Collections.max(results, Comparator.comparingLong(Result::millis));
    }

    long kilobytes() {
        return results.stream()
                .mapToLong(result -> result.usage().kilobytes())
                .max()
                .orElse(0);
    }

    String megabytes() {
        return kilobytes() == 0 ? "-" : (kilobytes() + 1023) / 1024 + " MB";
    }

    /** The count of what was not shown, or the slowest case if all passed, and the peak of memory. */
    public String remark() {
        long left = results.stream().filter(CheckReport::isNoteworthy).count() - noteworthy;
        String slowest = say(
                "check.slowest",
                Printable.escape(slowest().testCase().name()),
                slowest().millis());
        return (left > 0 ? say("check.more", left) + "\n" : failures().isEmpty() ? slowest + "\n" : "")
                + (kilobytes() == 0 ? "" : say("check.memory", megabytes()) + "\n");
    }

    /** Tells of a time-out or a run that took longer than the online judge allowed, and of an excused time-out. */
    public String note() {
        return (hasTimeOut() ? limits.timeOut(finished, wrong) : slowness())
                + (results.stream().anyMatch(Result::isExcused) ? Columns.wrap(say("limits.excused")) : "");
    }

    private String slowness() {
        return results.stream()
                .max(Comparator.comparingLong(result -> result.usage().chargedMillis()))
                .map(limits::note)
                .orElse("");
    }

    /** A slow program's check takes long, so where failures are printed, its first time-out has had the hint. */
    public String speedHint(boolean failuresWerePrinted) {
        boolean isDue = hasTimeOut() ? !failuresWerePrinted : !slowness().isEmpty();
        return isDue ? limits.speedHint() : "";
    }

    public String summary() {
        Map<Verdict, Long> counts = failures().stream()
                .collect(Collectors.groupingBy(Result::verdict, TreeMap::new, Collectors.counting()));
        String kinds = counts.entrySet().stream()
                .map(kind -> kind.getValue() + " " + kind.getKey())
                .collect(Collectors.joining(", ", " (", ")"));
        long disputed = results.stream()
                .filter(result -> result.testCase().isDisputed())
                .count();
        return say(
                        "check.summary",
                        results.size() - failures().size(),
                        failures().size())
                + (counts.isEmpty() ? "" : kinds)
                + (disputed == 0 ? "" : "; " + say("check.disputed", disputed));
    }

    public String json(Failure examined, boolean named) throws IOException {
        Result result = examined.result();
        Case testCase = result.testCase();
        return JsonLine.of(json -> {
            if (named) {
                json.writeStringField("program", program);
            }
            json.writeStringField("name", testCase.name());
            json.writeStringField("verdict", result.verdict().name());
            json.writeStringField("expected", testCase.expected());
            json.writeStringField("actual", result.actual());
            json.writeNumberField("millis", result.millis());
            if (result.usage().kilobytes() > 0) {
                json.writeNumberField("kilobytes", result.usage().kilobytes());
            }
            if (testCase.isDisputed()) {
                json.writeStringField("engine", String.valueOf(testCase.answer()));
            }
            limits.writeNote(result, json);
            Failure.writeExcuse(result, json);
            if (!result.passed()) {
                examined.writeFields(json);
            }
            if (otherPuzzle != null) {
                json.writeStringField("answers", otherPuzzle);
            }
        });
    }

    public String compileErrorJson() throws IOException {
        return JsonLine.of(json -> {
            json.writeStringField("program", program);
            json.writeStringField("verdict", "CE");
        });
    }
}
