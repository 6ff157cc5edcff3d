package sharkyut.cli;

import static sharkyut.output.Message.say;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.OptionSpec;
import sharkyut.batch.Batch;
import sharkyut.input.BadInputException;
import sharkyut.judge.Case;
import sharkyut.judge.CheckReport;
import sharkyut.judge.CheckTable;
import sharkyut.judge.Failure;
import sharkyut.judge.Judge;
import sharkyut.judge.JunitReport;
import sharkyut.judge.Result;
import sharkyut.judge.Suite;
import sharkyut.judge.Symptoms;
import sharkyut.language.Program;
import sharkyut.language.SourceFile;
import sharkyut.language.Workshop;
import sharkyut.output.Printable;

/** {@code sharkyut check}. */
final class CheckCommand extends JudgingCommand {
    private static final int UNUSED_SHOWN = 20;

    private final OptionSpec paths =
            add(builder("-d --directory PATH").type(List.class).auxiliaryTypes(File.class));
    private final OptionSpec failFast = flag("--fail-fast");
    private final OptionSpec json = flag("--json");
    private final OptionSpec junit = option("--junit FILE", File.class);
    private final Map<String, SourceFile> sources = new HashMap<>();
    private @Nullable ReportFile xml;

    CheckCommand(Streams streams) {
        super("check", streams);
        spec.parser().collectErrors(true);
    }

    /** An earlier report goes first of all, so that not even a mistyped option leaves it standing. */
    @Override
    int start(List<Exception> errors) throws IOException {
        File file = junit.getValue();
        if (file != null) {
            xml = new ReportFile(file, "JUnit", JunitReport.SIGNATURE, streams);
            xml.writeForNow(JunitReport.unfinished());
        }
        return super.start(errors);
    }

    @Override
    int run() throws IOException {
        if (xml != null && xml.isStdout() && isOn(json)) {
            throw misuse("usage.conflict", "--junit -", "--json");
        }
        Function<Program, Judge> judges = judges();
        List<Case> cases = paths.getValue() == null ? Suite.bundled(puzzle()) : given();
        for (String name : hasSources() ? words() : List.<String>of()) {
            sources.put(name, SourceFile.read(Path.of(name))); // all at first, as a mistyped name is no compile error
        }
        List<CheckReport> reports = new ArrayList<>();
        for (String program : hasSources() ? words() : List.of(String.join(" ", words()))) {
            reports.add(check(program, cases, judges));
        }
        if (xml != null) {
            xml.write(JunitReport.of(puzzle().name(), reports));
        }
        conclude(reports, cases.size());
        if (reports.stream().anyMatch(report -> report.results().isEmpty())) {
            return Exit.BAD_INPUT;
        }
        return reports.stream().allMatch(report -> report.failures().isEmpty()) ? Exit.OK : Exit.CASE_FAILED;
    }

    private boolean hasSeveral() {
        return hasSources() && words().size() > 1;
    }

    private void print(String text) throws IOException {
        (xml == null ? (Batch.Sink) streams::print : xml.otherOutput()).print(text);
    }

    private CheckReport check(String name, List<Case> cases, Function<Program, Judge> judges) throws IOException {
        var report = new CheckReport(name);
        try (Workshop workshop = newWorkshop()) {
            SourceFile source = sources.get(name);
            judge(judges.apply(source == null ? command() : workshop.build(source)), cases, report);
        } catch (BadInputException e) {
            if (!hasSeveral() || !report.results().isEmpty()) {
                throw e;
            }
            streams.tell(e.getMessage());
            streams.tellLines(e.details());
            print(isOn(json) ? report.compileErrorJson() : "");
        }
        return report;
    }

    /** A table has no room for symptoms, so they are not looked for. */
    private void judge(Judge judge, List<Case> cases, CheckReport report) throws IOException {
        var symptoms = new Symptoms(judge, Suite.bundled(puzzle()));
        boolean shown = isOn(json) || !hasSeveral();
        judge.run(cases.iterator(), Result::passed, result -> {
            Failure examined = Failure.unexamined(result);
            if (!result.passed() && shown && !words().isEmpty()) {
                examined = symptoms.examine(result);
                examined = report.blamesProgram() || result.testCase().isDisputed()
                        ? examined
                        : examined.withFaults(judge);
            }
            String text = report.add(examined, streams.hasColour() && (xml == null || !xml.isStdout()));
            print(isOn(json) ? report.json(examined, hasSeveral()) : shown ? text : "");
            streams.progress(() -> say("check.progress", report.results().size(), cases.size()));
            return result.passed() || !isOn(failFast);
        });
    }

    private void conclude(List<CheckReport> reports, int cases) throws IOException {
        var text = new StringBuilder(
                hasSeveral()
                        ? CheckTable.of(reports, cases)
                        : isOn(json) ? "" : reports.get(0).remark());
        for (CheckReport report : reports) {
            String notes = report.results().isEmpty() ? "" : report.notes(judgeLimits(wordsOf(report)));
            text.append(hasSeveral() && !notes.isEmpty() ? "\n" + Printable.escape(report.program()) + ":\n" : "")
                    .append(notes);
        }
        text.append(hasSeveral() ? "" : reports.get(0).summary() + "\n");
        if (isOn(json)) {
            streams.tellLines(text.toString());
            return;
        }
        reports.stream()
                .filter(report -> report.blamesProgram() && !words().isEmpty())
                .findFirst()
                .ifPresent(report -> text.append("\n" + say("check.next") + "\n  " + suggest("stress", puzzle().name())
                        + " " + programAgain(wordsOf(report)) + "\n"));
        print(text.toString());
    }

    private List<String> wordsOf(CheckReport report) {
        return hasSources() ? List.of(report.program()) : words();
    }

    private List<Case> given() throws IOException {
        List<File> given = paths.getValue();
        var suite = new Suite(puzzle(), Puzzles.formats());
        try {
            for (File path : given) {
                suite.add(folder(path), given.size() > 1 ? path + "/" : "");
            }
        } finally {
            suite.unused().stream().limit(UNUSED_SHOWN).forEach(file -> streams.tell(say("cases.unused", file)));
            if (suite.unused().size() > UNUSED_SHOWN) {
                streams.tell(say("cases.more-unused", suite.unused().size() - UNUSED_SHOWN));
            }
        }
        return suite.cases();
    }
}
