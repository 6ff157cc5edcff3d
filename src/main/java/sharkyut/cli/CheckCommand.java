package sharkyut.cli;

import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Model.OptionSpec;
import sharkyut.judge.Case;
import sharkyut.judge.CaseFolder;
import sharkyut.judge.CheckReport;
import sharkyut.judge.Judge;
import sharkyut.output.WholeFiles;

/** {@code sharkyut check}. */
final class CheckCommand extends JudgingCommand {
    private static final String FOOTER = """
            A case is NAME.in with NAME.out or NAME.ans, or a folder of input.txt with
            output.txt. With no COMMAND, the built-in engine is judged.

            Example:
              sharkyut check yut -- python3 sol.py""";

    private final OptionSpec directories =
            add(builder("-d --directory DIR", "Take cases from DIR, not from the bundled suite.")
                    .type(List.class)
                    .auxiliaryTypes(File.class));
    private final OptionSpec json = flag("--json", "Print one JSON object a case.");
    private final OptionSpec junit = option("--junit FILE", File.class, "Also write the verdicts as JUnit XML.");

    CheckCommand(Streams streams) {
        super("check", "Judge your program on a suite of cases.", FOOTER, streams);
    }

    @Override
    int run() throws IOException {
        Judge judge = judge();
        List<Case> cases = cases();
        var report = new CheckReport();
        judge.run(cases.iterator(), result -> {
            report.add(result);
            streams.print(isOn(json) ? CheckReport.json(result) : CheckReport.text(result, streams.hasColour()));
            streams.progress(() -> report.size() + " of " + cases.size() + " cases judged");
            return true;
        });
        if (isOn(json)) {
            streams.tell(report.summary());
        } else {
            streams.print(report.summary() + "\n");
        }
        File xml = junit.getValue();
        if (xml != null) {
            WholeFiles.replace(xml.toPath(), report.junit("sharkyut." + puzzle().name()));
        }
        return report.failures() == 0 ? Exit.OK : Exit.CASE_FAILED;
    }

    private List<Case> cases() throws IOException {
        List<File> folders = directories.getValue();
        if (folders == null) {
            return CaseFolder.bundled(puzzle());
        }
        List<Case> cases = new ArrayList<>();
        for (File folder : folders) {
            String prefix = folders.size() > 1 ? folder + "/" : "";
            cases.addAll(new CaseFolder(puzzle(), folder(folder)).read(prefix, Puzzles.formats()));
        }
        return cases;
    }
}
