package sharkyut.judge;

import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import sharkyut.output.JsonLine;
import sharkyut.output.Printable;
import sharkyut.output.Xml;

/** The verdicts of a run, as text for people, JSON lines or JUnit XML. */
public final class CheckReport {
    private final List<Result> results = new ArrayList<>();

    public void add(Result result) {
        results.add(result);
    }

    public int size() {
        return results.size();
    }

    public long failures() {
        return results.stream().filter(result -> !result.passed()).count();
    }

    public static String text(Result result, boolean colour) {
        String verdict = String.format("%-3s", result.verdict());
        if (colour) {
            verdict = (result.passed() ? "\033[32m" : "\033[31m") + verdict + "\033[0m";
        }
        Case testCase = result.testCase();
        return verdict + " " + Printable.escape(testCase.name()) + " (" + result.millis() + " ms)\n"
                + (testCase.isDisputed() ? "    " + dispute(testCase) + "\n" : "")
                + (result.passed() ? "" : details(result) + "\n");
    }

    /** The input is not indented, so that it can be pasted. */
    private static String details(Result result) {
        return (result.complaint() + "\n" + result.stderrTail() + "input:").indent(4)
                + result.testCase().input();
    }

    private static String dispute(Case testCase) {
        return "the answer file disagrees with the engine: it says " + testCase.expected() + ", the engine "
                + testCase.answer();
    }

    public String summary() {
        String kinds = Stream.of(Verdict.values())
                .filter(verdict -> verdict != Verdict.AC && count(verdict) > 0)
                .map(verdict -> count(verdict) + " " + verdict)
                .collect(Collectors.joining(", "));
        long disputed = results.stream()
                .filter(result -> result.testCase().isDisputed())
                .count();
        return count(Verdict.AC) + " passed, " + failures() + " failed" + (kinds.isEmpty() ? "" : " (" + kinds + ")")
                + (disputed == 0 ? "" : "; answer files that disagree with the engine: " + disputed);
    }

    private long count(Verdict verdict) {
        return results.stream().filter(result -> result.verdict() == verdict).count();
    }

    public static String json(Result result) throws IOException {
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
        });
    }

    public String junit(String suite) {
        long millis = results.stream().mapToLong(Result::millis).sum();
        var xml = new Xml().open("testsuites");
        xml.open(
                "testsuite",
                "name",
                suite,
                "tests",
                size(),
                "failures",
                failures(),
                "errors",
                0,
                "time",
                seconds(millis));
        for (Result result : results) {
            Case testCase = result.testCase();
            xml.open("testcase", "classname", suite, "name", testCase.name(), "time", seconds(result.millis()));
            if (!result.passed()) {
                xml.open("failure", "type", result.verdict(), "message", result.verdict() + ": " + result.complaint());
                xml.text(text(result, false)).close();
            } else if (testCase.isDisputed()) {
                xml.open("system-out").text(dispute(testCase)).close();
            }
            xml.close();
        }
        return xml.finish();
    }

    private static BigDecimal seconds(long millis) {
        return BigDecimal.valueOf(millis, 3);
    }
}
