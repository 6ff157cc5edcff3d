package sharkyut.judge;

import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import sharkyut.output.Xml;

/** Verdicts as JUnit XML, a suite for each program. A failure's message attribute is always in English. */
public final class JunitReport {
    /** Every report that this class writes begins like this, so an old one can be told from the user's own files. */
    public static final String SIGNATURE = "(?s)<\\?xml[^>]*>\\s*<testsuites>\\s*<testsuite name=\"sharkyut\\..*";

    private final Xml xml = new Xml().open("testsuites");

    private JunitReport() {}

    public static String of(String puzzle, List<CheckReport> reports) {
        var junit = new JunitReport();
        for (CheckReport report : reports) {
            String name = (puzzle + " " + report.program()).strip();
            if (report.results().isEmpty()) {
                junit.addError(name, report.refusal());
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
        long millis = report.results().stream().mapToLong(Result::millis).sum();
        openSuite(name, report.results().size(), report.failures().size(), 0, millis);
        for (Result result : report.results()) {
            openCase(name, result.testCase().name(), result.millis());
            if (!result.passed()) {
                String complaint = Failure.complaint(result).in(Locale.ROOT);
                xml.open("failure type message", result.verdict(), result.verdict() + ": " + complaint);
                xml.text(CheckReport.text(Failure.unexamined(result), false)).close();
            } else if (CheckReport.isNoteworthy(result)) {
                xml.open("system-out");
                xml.text(CheckReport.text(Failure.unexamined(result), false)).close();
            }
            xml.close();
        }
        xml.close();
    }

    private void addError(String name, String error) {
        openSuite(name, 1, 0, 1, 0);
        openCase(name, "check", 0);
        xml.open("error message", error).close().close().close();
    }

    private void openSuite(String name, int tests, int failures, int errors, long millis) {
        String tag = "testsuite name tests failures errors time";
        xml.open(tag, "sharkyut." + name, tests, failures, errors, BigDecimal.valueOf(millis, 3));
    }

    /** Viewers take what follows the last dot for the class name, which would be "py", so the dots are replaced. */
    private void openCase(String suite, String name, long millis) {
        xml.open(
                "testcase classname name time",
                "sharkyut." + suite.replace('.', '_'),
                name,
                BigDecimal.valueOf(millis, 3));
    }
}
