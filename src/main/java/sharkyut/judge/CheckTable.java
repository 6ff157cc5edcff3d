package sharkyut.judge;

import static sharkyut.output.Message.say;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import sharkyut.output.Columns;
import sharkyut.output.Printable;

/** Several programs' verdicts, a row each. */
public final class CheckTable {
    private CheckTable() {}

    public static String of(List<CheckReport> reports) {
        List<List<String>> rows =
                new ArrayList<>(List.of(List.of(say("check.columns").split(", "))));
        reports.forEach(report -> rows.add(row(report)));
        int[] widths = IntStream.range(0, rows.get(0).size())
                .map(column -> rows.stream()
                        .mapToInt(row -> Columns.width(row.get(column)))
                        .max()
                        .orElseThrow())
                .toArray();
        return rows.stream()
                .map(row -> IntStream.range(0, widths.length)
                        .mapToObj(column -> Columns.pad(row.get(column), widths[column]))
                        .collect(Collectors.joining("  ")))
                .map(line -> line.stripTrailing() + "\n")
                .collect(Collectors.joining());
    }

    private static List<String> row(CheckReport report) {
        String program = Printable.escape(report.program());
        if (report.results().isEmpty()) {
            return List.of(program, report.isCompileError() ? "CE" : say("check.not-run"), "-", "-", "-", "-");
        }
        if (report.otherPuzzle().isPresent()) {
            return List.of(program, say("check.answers", report.otherPuzzle().get()), "-", "-", "-", "-");
        }
        Optional<Result> first = report.failures().stream().findFirst();
        return List.of(
                program,
                first.map(Result::verdict).orElse(Verdict.AC).name(),
                (report.results().size() - report.failures().size()) + "/"
                        + report.results().size(),
                first.map(result -> Printable.escape(result.testCase().name())).orElse("-"),
                report.slowest().millis() + " ms",
                report.megabytes());
    }
}
