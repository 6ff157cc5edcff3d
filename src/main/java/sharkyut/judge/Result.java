package sharkyut.judge;

import java.util.OptionalInt;
import sharkyut.output.Printable;

/** What a program did on a case. Only the start of its output and the end of its stderr are kept. */
public record Result(Case testCase, Verdict verdict, String actual, int exitCode, String stderr, long millis) {
    private static final int KEPT = 1000;

    /** Judges a run that ended within its limits. An answer is one token, so only space around it is free. */
    static Result finished(Case testCase, String output, int exitCode, String stderr, long millis) {
        Verdict ifClean = output.strip().equals(testCase.expected()) ? Verdict.AC : Verdict.WA;
        return new Result(testCase, exitCode == 0 ? ifClean : Verdict.RE, output, exitCode, stderr, millis);
    }

    public Result {
        actual = Printable.cut(actual.strip(), KEPT);
        stderr = verdict == Verdict.AC ? "" : stderr;
    }

    public boolean passed() {
        return verdict == Verdict.AC;
    }

    /** The program's answer, if it ended cleanly and printed just a number. */
    public OptionalInt number() {
        boolean answered = (passed() || verdict == Verdict.WA) && actual.matches("0|-?[1-9]\\d{0,8}");
        return answered ? OptionalInt.of(Integer.parseInt(actual)) : OptionalInt.empty();
    }

    /** What went wrong, in one safe line. */
    public String complaint() {
        String got = actual.isEmpty() ? "no output" : Printable.escape(Printable.cut(actual, 60));
        String comparison = "expected " + testCase.expected() + ", got " + got;
        return switch (verdict) {
            case AC, WA -> comparison;
            case RE -> "exit code " + exitCode + "; " + comparison;
            case TLE -> "stopped at the time limit; " + comparison;
            case OLE -> "stopped after 1 MiB of output; " + comparison;
        };
    }

    /** The last lines of stderr under a heading, safe to print; or nothing. */
    public String stderrTail() {
        var lines = stderr.stripTrailing().lines().toList();
        var tail = new StringBuilder(lines.isEmpty() ? "" : "stderr ends with:\n");
        for (String line : lines.subList(Math.max(0, lines.size() - 10), lines.size())) {
            tail.append("  | " + Printable.escape(line.replace("\t", "    ")) + "\n");
        }
        return tail.toString();
    }
}
