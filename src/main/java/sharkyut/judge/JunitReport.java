package sharkyut.judge;

import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import sharkyut.output.Xml;

/** Verdicts as JUnit XML. Its attributes are the same in every language. */
public record JunitReport(String suite) {
    /** How every such report begins, in this release and the earlier ones. */
    public static final String SIGNATURE = "(?s)<\\?xml[^>]*>\\s*<testsuites>\\s*<testsuite name=\"sharkyut\\..*";

    public String of(List<Result> results) {
        long failures = results.stream().filter(result -> !result.passed()).count();
        Xml xml = begin(
                results.size(),
                failures,
                0,
                results.stream().mapToLong(Result::millis).sum());
        for (Result result : results) {
            Case testCase = result.testCase();
            xml.open("testcase")
                    .attribute("classname", suite)
                    .attribute("name", testCase.name())
                    .attribute("time", seconds(result.millis()));
            if (!result.passed()) {
                String complaint =
                        result.verdict() + ": " + Failure.complaint(result).in(Locale.ROOT);
                xml.open("failure").attribute("type", result.verdict()).attribute("message", complaint);
                xml.text(CheckReport.text(result, false)).close();
            } else if (testCase.isDisputed()) {
                xml.open("system-out").text(CheckReport.text(result, false)).close();
            }
            xml.close();
        }
        return xml.finish();
    }

    /** What stands in the file until the run is over, so that an earlier green report cannot pass for this one. */
    public String unfinished() {
        Xml xml = begin(1, 0, 1, 0)
                .open("testcase")
                .attribute("classname", suite)
                .attribute("name", "check")
                .attribute("time", seconds(0));
        return xml.open("error")
                .attribute("message", "the check did not finish: see its log")
                .finish();
    }

    private Xml begin(int tests, long failures, int errors, long millis) {
        Xml xml = new Xml().open("testsuites");
        return xml.open("testsuite")
                .attribute("name", suite)
                .attribute("tests", tests)
                .attribute("failures", failures)
                .attribute("errors", errors)
                .attribute("time", seconds(millis));
    }

    private static BigDecimal seconds(long millis) {
        return BigDecimal.valueOf(millis, 3);
    }
}
