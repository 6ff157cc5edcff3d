package sharkyut.judge;

import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import sharkyut.output.Xml;

/** Verdicts as JUnit XML, a suite for each program. Its attributes are the same in every language. */
public final class JunitReport {
    /** How every such report begins. */
    public static final String SIGNATURE = "(?s)<\\?xml[^>]*>\\s*<testsuites>\\s*<testsuite name=\"sharkyut\\..*";

    private final Xml xml = new Xml().open("testsuites");

    private JunitReport() {}

    public static String of(String puzzle, List<CheckReport> reports) {
        var junit = new JunitReport();
        for (CheckReport report : reports) {
            String name = (puzzle + " " + report.program()).strip();
            if (report.results().isEmpty()) {
                junit.addError(name, "the program does not compile");
            } else {
                junit.add(name, report);
            }
        }
        return junit.xml.finish();
    }

    /** What stands in the file until the run is over, so that an earlier green report cannot pass for this one. */
    public static String unfinished() {
        var junit = new JunitReport();
        junit.addError("check", "the check did not finish: see its log");
        return junit.xml.finish();
    }

    private void add(String name, CheckReport report) {
        List<Result> results = report.results();
        openSuite(
                name,
                results.size(),
                report.failures().size(),
                0,
                results.stream().mapToLong(result -> result.usage().millis()).sum());
        for (Result result : results) {
            openCase(name, result.testCase().name(), result.usage().millis());
            if (!result.passed()) {
                xml.open("failure")
                        .attribute("type", result.verdict())
                        .attribute(
                                "message",
                                result.verdict() + ": "
                                        + Failure.complaint(result).in(Locale.ROOT));
                xml.text(CheckReport.text(Failure.unexamined(result), false)).close();
            } else if (result.testCase().isDisputed() || result.isExcused()) {
                xml.open("system-out")
                        .text(CheckReport.text(Failure.unexamined(result), false))
                        .close();
            }
            xml.close();
        }
        xml.close();
    }

    private void addError(String name, String error) {
        openSuite(name, 1, 0, 1, 0);
        openCase(name, "check", 0);
        xml.open("error").attribute("message", error).close().close().close();
    }

    private void openSuite(String name, int tests, int failures, int errors, long millis) {
        xml.open("testsuite")
                .attribute("name", "sharkyut." + name)
                .attribute("tests", tests)
                .attribute("failures", failures)
                .attribute("errors", errors)
                .attribute("time", BigDecimal.valueOf(millis, 3));
    }

    /** Viewers take what follows the last dot for the class, which must not be "py". */
    private void openCase(String suite, String name, long millis) {
        xml.open("testcase")
                .attribute("classname", "sharkyut." + suite.replace('.', '_'))
                .attribute("name", name)
                .attribute("time", BigDecimal.valueOf(millis, 3));
    }
}
