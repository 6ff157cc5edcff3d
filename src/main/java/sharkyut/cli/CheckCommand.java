package sharkyut.cli;

import static sharkyut.output.Message.say;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CopyOnWriteArraySet;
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
import sharkyut.judge.Solutions;
import sharkyut.judge.Suite;
import sharkyut.judge.Symptoms;
import sharkyut.judge.language.SourceFile;
import sharkyut.judge.language.Workshop;
import sharkyut.output.Columns;
import sharkyut.output.Printable;
import sharkyut.puzzle.Puzzle;

/** {@code sharkyut check}. */
final class CheckCommand extends JudgingCommand {
    /** A suggested command lists at most this many sources. With more, it says FILE... in their place. */
    private static final int MOST_SUGGESTED = 20;

    private final OptionSpec paths =
            add(builder("-d --directory PATH").type(List.class).auxiliaryTypes(File.class));
    private final OptionSpec failFast = flag("--fail-fast");
    private final OptionSpec json = flag("--json");
    private final OptionSpec junit = option("--junit FILE", File.class);
    private final List<CheckReport> reports = new CopyOnWriteArrayList<>();
    private final Set<String> advice = new CopyOnWriteArraySet<>();
    private @Nullable ReportFile xml;
    private boolean several;

    CheckCommand(Streams streams) {
        super("check", streams);
        spec.parser().collectErrors(true);
    }

    /** An earlier JUnit report is replaced first of all, so that not even a mistyped option leaves it standing. */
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
        List<SourceFile> sources = hasSources() ? sources() : List.of();
        several = !sources.isEmpty() && (words().size() > 1 || isFolder(words().get(0)));
        List<Case> cases = paths.getValue() == null ? Suite.bundled(puzzle()) : cases(paths);
        try (var conclusion = new LastWords(this::conclude)) {
            for (SourceFile source : sources.isEmpty() ? Collections.<SourceFile>singleton(null) : sources) {
                reports.add(check(source, cases));
            }
            if (xml != null) {
                xml.write(JunitReport.of(puzzle().name(), reports));
            }
            conclusion.instead(this::conclude);
        }
        if (reports.stream().anyMatch(report -> report.results().isEmpty())) {
            return Exit.BAD_INPUT;
        }
        return reports.stream().allMatch(report -> report.failures().isEmpty()) ? Exit.OK : Exit.CASE_FAILED;
    }

    /** Reads the sources to judge, and says which files in a folder are not run. With none to run, it refuses. */
    private List<SourceFile> sources() throws IOException {
        var solutions = new Solutions(puzzle());
        for (String word : words()) {
            solutions.add(Path.of(word));
        }
        List<SourceFile> sources = solutions.read();
        String passedOver = solutions.passedOver();
        if (sources.isEmpty()) {
            List<String> others =
                    solutions.others().stream().map(Path::toString).toList();
            List<String> files = others.isEmpty() || others.size() > MOST_SUGGESTED ? List.of("FILE...") : others;
            String command = suggest("check", puzzle().name()) + " " + programAgain(files, paths, junit);
            throw new BadInputException("folder.nothing-to-run", passedOver, command);
        }
        if (!passedOver.isEmpty()) {
            streams.tell(say("folder.passed-over", passedOver));
        }
        return sources;
    }

    private void print(String text) throws IOException {
        (xml == null ? (Batch.Sink) streams::print : xml.otherOutput()).print(text);
    }

    private CheckReport check(@Nullable SourceFile source, List<Case> cases) throws IOException {
        var report = new CheckReport(
                source == null ? String.join(" ", words()) : source.path().toString(), judgeLimits(source));
        try (Workshop workshop = newWorkshop()) {
            judge(judge(source, workshop), source, cases, report);
            advice.addAll(List.of(workshop.notes(), report.speedHint(!several && !isOn(json))));
        } catch (BadInputException e) {
            if (!several || !report.results().isEmpty()) {
                throw e;
            }
            streams.tell(e);
            report.refuse(e);
            print(isOn(json) ? report.compileErrorJson() : "");
        }
        return report;
    }

    /** The table of several programs has no room for symptoms, so for it they are not looked for. */
    private void judge(Judge judge, @Nullable SourceFile source, List<Case> cases, CheckReport report)
            throws IOException {
        var symptoms = new Symptoms(judge, Suite.bundled(puzzle()));
        boolean shown = isOn(json) || !several;
        judge.run(cases.iterator(), Result::passed, result -> {
            Failure examined = Failure.unexamined(result);
            boolean isOwnFailure = !result.passed() && !words().isEmpty();
            if (isOwnFailure && report.results().isEmpty()) {
                tryOtherPuzzles(judge, report);
            }
            if (isOwnFailure && shown && report.otherPuzzle().isEmpty()) {
                examined = symptoms.examine(result);
                examined = report.blamesProgram() || result.testCase().isDisputed()
                        ? examined
                        : examined.withFaults(judge, source);
            }
            String text = report.add(examined, streams.hasColour() && (xml == null || !xml.isStdout()));
            print(isOn(json) ? report.json(examined, several) : shown ? text : "");
            streams.progress(() -> say("check.progress", report.results().size(), cases.size()));
            return report.otherPuzzle().isEmpty() && (result.passed() || !isOn(failFast));
        });
    }

    private void tryOtherPuzzles(Judge judge, CheckReport report) throws IOException {
        for (Puzzle other : Puzzles.ALL) {
            if (!other.equals(puzzle()) && new Symptoms(judge, Suite.bundled(other)).solvesTwoSamples()) {
                report.answers(other);
                advice.add(Columns.wrap(
                        say("check.other-puzzle", Printable.escape(report.program()), other.name(), puzzle().name())));
            }
        }
    }

    /** Prints the closing lines about the programs that are finished, which after Ctrl-C may be none. */
    private void conclude() throws IOException {
        streams.clearProgress();
        var text = new StringBuilder(several ? CheckTable.of(reports) : "");
        for (CheckReport report : reports) {
            text.append(several && !report.note().isEmpty() ? Printable.escape(report.program()) + ":\n" : "");
            text.append(several || isOn(json) ? "" : report.remark()).append(report.note());
        }
        text.append(String.join("", advice))
                .append(several || reports.isEmpty() ? "" : reports.get(0).summary() + "\n");
        if (isOn(json)) {
            streams.tellLines(text.toString());
        } else {
            print(text
                    + reports.stream()
                            .filter(report -> report.blamesProgram()
                                    && !words().isEmpty()
                                    && report.otherPuzzle().isEmpty())
                            .map(this::next)
                            .findFirst()
                            .orElse(""));
        }
    }

    /** Suggests a stress command. It passes on the user's own cases, as stress may find no other that fails. */
    private String next(CheckReport report) {
        List<String> stress = new ArrayList<>(List.of("stress", puzzle().name()));
        paths.originalStringValues().forEach(path -> stress.addAll(List.of("--input", path)));
        return "\n" + say("check.next") + "\n  "
                + piping(paths, report.failures().get(0).testCase()) + suggest(stress.toArray(String[]::new)) + " "
                + programAgain(hasSources() ? List.of(report.program()) : words()) + "\n";
    }
}
