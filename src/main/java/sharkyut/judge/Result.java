package sharkyut.judge;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import sharkyut.judge.process.Execution;
import sharkyut.output.Printable;

/**
 * What a program did on a case.
 *
 * @param actual the start of its output
 * @param numbers those that may be its answer, if it ended cleanly
 * @param stderr the part of its stderr that says most
 * @param otherRun a different result for the same input: an excused time-out if this passed, or else it is unsteady
 * @param hadCompany whether other runs were under way beside the first of those two
 */
public record Result(
        Case testCase,
        Verdict verdict,
        String actual,
        Map<AnswerPlace, Integer> numbers,
        int exitCode,
        String stderr,
        Execution.Usage usage,
        @Nullable Result otherRun,
        boolean hadCompany) {
    private static final int OUTPUT_KEPT = 1000;
    private static final int STDERR_KEPT = 2048;
    private static final int LINES_SHOWN = 10;

    /** Java and the sanitizers name the cause first, and then go on for pages. Python names it last. */
    private static final Pattern CAUSE =
            Pattern.compile("Exception in thread \"|==\\d+==ERROR: |(?m:^\\S+:\\d+:\\d+: runtime error: )");

    /** Judges a run. An answer is one token, so the output may differ from it only by space around it. */
    public static Result of(Case testCase, Execution run) {
        String output = run.stdout().strip();
        Verdict verdict = switch (run.ending()) {
            case EXIT, SLOW_EXIT ->
                run.exitCode() != 0
                        ? Verdict.RE
                        : !output.equals(testCase.expected())
                                ? Verdict.WA
                                : run.ending() == Execution.Ending.EXIT ? Verdict.AC : Verdict.TLE;
            case TIME -> Verdict.TLE;
            case OUTPUT -> Verdict.OLE;
            case MEMORY -> Verdict.MLE;
        };
        return new Result(
                testCase,
                verdict,
                Printable.cut(output, OUTPUT_KEPT),
                run.exitCode() == 0 ? AnswerPlace.numbersIn(output) : Map.of(),
                run.exitCode(),
                verdict == Verdict.AC ? "" : excerpt(run.stderr()),
                run.usage(),
                null,
                false);
    }

    private static String excerpt(String stderr) {
        Matcher cause = CAUSE.matcher(stderr);
        int start =
                Math.min(Math.max(0, stderr.length() - STDERR_KEPT), cause.find() ? cause.start() : stderr.length());
        return stderr.substring(start, Math.min(start + STDERR_KEPT, stderr.length()));
    }

    public long millis() {
        return usage.millis();
    }

    public long cpuMillis() {
        return usage.cpuMillis();
    }

    public boolean passed() {
        return verdict == Verdict.AC;
    }

    public boolean isExcused() {
        return passed() && otherRun != null;
    }

    public boolean isUnsteady() {
        return !passed() && otherRun != null;
    }

    public boolean mayBeStarved() {
        return verdict == Verdict.TLE && usage.mayBeStarved();
    }

    /** Whether the run was killed at a limit. A program that is only slow is let finish. */
    public boolean wasStopped() {
        return exitCode != 0 && verdict != Verdict.RE;
    }

    public Optional<Integer> answer(AnswerPlace place) {
        return Optional.ofNullable(numbers.get(place));
    }

    /** Whether it gave the engine's answer, whatever else it printed. */
    public boolean isRightAt(AnswerPlace place) {
        return answer(place).equals(Optional.of(testCase.answer()));
    }

    boolean hasOtherText() {
        return verdict == Verdict.WA && !actual.matches("|0|-?[1-9]\\d*");
    }

    /**
     * Whether two runs of a case ended alike. A time or a count beside the answer may differ, and a run that was
     * stopped agrees with any other failure.
     */
    boolean agreesWith(Result other) {
        if (isNearMiss(other) || other.isNearMiss(this)) {
            return true;
        }
        if (wasStopped() || other.wasStopped()) {
            return !passed() && !other.passed();
        }
        boolean isAlike =
                numbers.equals(other.numbers) || !Collections.disjoint(numbers.entrySet(), other.numbers.entrySet());
        return verdict == other.verdict && isAlike;
    }

    /** A program near its time limit falls on either side of it by chance, so that is slow and not unsteady. */
    private boolean isNearMiss(Result late) {
        long lateMillis = late.wasStopped() ? late.millis() : late.usage.chargedMillis();
        return passed() && late.verdict == Verdict.TLE && 2 * millis() > lateMillis;
    }

    /** Joins this with a later run of the same case. If they disagree, the failed one has the other attached. */
    public Result besides(Result other, boolean company) {
        if (agreesWith(other) || other.mayBeStarved()) {
            return this;
        }
        return passed() ? other.with(this, company) : with(other, company);
    }

    Result with(Result other, boolean company) {
        return new Result(testCase, verdict, actual, numbers, exitCode, stderr, usage, other, company);
    }

    /** The ten lines of stderr that say most. */
    List<String> stderrShown() {
        Matcher cause = CAUSE.matcher(stderr);
        boolean causeLeads = cause.find();
        List<String> lines = stderr.substring(causeLeads ? cause.start() : 0)
                .stripTrailing()
                .lines()
                .toList();
        int first = causeLeads ? 0 : Math.max(0, lines.size() - LINES_SHOWN);
        return lines.subList(first, Math.min(first + LINES_SHOWN, lines.size()));
    }
}
