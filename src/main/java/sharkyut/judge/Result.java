package sharkyut.judge;

import java.math.BigInteger;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import sharkyut.output.Printable;

/**
 * What a program did on a case.
 *
 * @param actual the start of its output
 * @param number the last number in its output, if it exited by itself
 * @param stderr the end of its stderr, and for a Java exception the lines that name it
 * @param otherRun a different result for the same input, which makes the program unsteady
 */
public record Result(
        Case testCase,
        Verdict verdict,
        String actual,
        OptionalInt number,
        int exitCode,
        String stderr,
        long millis,
        @Nullable Result otherRun) {
    private static final int OUTPUT_KEPT = 1000;
    private static final int STDERR_KEPT = 2048;
    private static final int LINES_SHOWN = 10;
    private static final String JAVA_EXCEPTION = "Exception in thread \"";
    private static final Pattern NUMBER = Pattern.compile("(?<![\\w.])-\\d+(\\.\\d+)?|\\d+(\\.\\d+)?");

    /** An answer is one token, so only space around it is free. */
    static Result of(Case testCase, Execution run) {
        String output = run.stdout().strip();
        Verdict ifClean = output.equals(testCase.expected()) ? Verdict.AC : Verdict.WA;
        Verdict verdict = Objects.requireNonNullElse(run.limitHit(), run.exitCode() == 0 ? ifClean : Verdict.RE);
        OptionalInt number = run.limitHit() == null ? lastNumber(output) : OptionalInt.empty();
        String stderr = verdict == Verdict.AC ? "" : excerpt(run.stderr());
        return new Result(
                testCase,
                verdict,
                Printable.cut(output, OUTPUT_KEPT),
                number,
                run.exitCode(),
                stderr,
                run.millis(),
                null);
    }

    private static OptionalInt lastNumber(String output) {
        String last = NUMBER.matcher(output).results().map(MatchResult::group).reduce("", (earlier, later) -> later);
        String whole = last.replaceFirst("\\.0+$", "");
        boolean fits = whole.matches("-?\\d{1,10}") && new BigInteger(whole).bitLength() < Integer.SIZE;
        return fits ? OptionalInt.of(Integer.parseInt(whole)) : OptionalInt.empty();
    }

    /** Java names its exception first, and then prints up to a thousand frames. */
    private static String excerpt(String stderr) {
        int exception = stderr.lastIndexOf(JAVA_EXCEPTION);
        int tail = Math.max(0, stderr.length() - STDERR_KEPT);
        int start = exception < 0 ? tail : Math.min(exception, tail);
        return stderr.substring(start, Math.min(start + STDERR_KEPT, stderr.length()));
    }

    public boolean passed() {
        return verdict == Verdict.AC;
    }

    /**
     * By the time limit, or by a signal that was meant for us too: hang-up, Ctrl-C (here and on Windows) or SIGTERM.
     */
    public boolean wasStopped() {
        return verdict == Verdict.TLE || List.of(129, 130, 143, 0xC000013A).contains(exitCode);
    }

    /** The number that it gave, if it ended cleanly. */
    public OptionalInt answer() {
        return exitCode == 0 ? number : OptionalInt.empty();
    }

    /** Whether it gave the expected number, whatever else it printed. */
    public boolean isNumberRight() {
        return answer().isPresent() && String.valueOf(number.getAsInt()).equals(testCase.expected());
    }

    /** Whether the right answer comes first, and the last number is in a remark such as "took 12 ms". */
    public boolean endsWithRemark() {
        return actual.matches("(?s)" + testCase.expected() + "\\h*\\R(.*\\R)?[^\\n]*\\p{L}[^\\n]*");
    }

    public boolean agreesWith(Result other) {
        return verdict == other.verdict
                && (answer().equals(other.answer()) || (endsWithRemark() && other.endsWithRemark()));
    }

    /** With another run of the same case. If they disagree, it is the one that failed, with the other attached. */
    public Result besides(Result other) {
        if (agreesWith(other) || wasStopped() || other.wasStopped()) {
            return this;
        }
        Result shown = passed() ? other : this;
        return shown.with(testCase, passed() ? this : other);
    }

    /** Both runs of an unsteady case, which was judged by another answer, judged by the right one. */
    public Result judgedByEngine() {
        Case real = testCase.expecting(String.valueOf(testCase.answer()));
        return with(real, null)
                .besides(Objects.requireNonNullElse(otherRun, this).with(real, null));
    }

    private Result with(Case judgedBy, @Nullable Result other) {
        Verdict ifClean = actual.equals(judgedBy.expected()) ? Verdict.AC : Verdict.WA;
        return new Result(judgedBy, exitCode == 0 ? ifClean : verdict, actual, number, exitCode, stderr, millis, other);
    }

    /** The ten lines of stderr that say most. */
    public List<String> stderrShown() {
        int exception = stderr.lastIndexOf(JAVA_EXCEPTION);
        List<String> lines =
                stderr.substring(Math.max(0, exception)).stripTrailing().lines().toList();
        int first = exception >= 0 ? 0 : Math.max(0, lines.size() - LINES_SHOWN);
        return lines.subList(first, Math.min(first + LINES_SHOWN, lines.size()));
    }
}
