package sharkyut.cli;

import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Model.OptionSpec;
import sharkyut.diagnosis.Diagnosis;
import sharkyut.diagnosis.Stress;
import sharkyut.diagnosis.StressReport;
import sharkyut.judge.Case;
import sharkyut.judge.CaseFolder;
import sharkyut.judge.Result;

/** {@code sharkyut stress}. */
final class StressCommand extends JudgingCommand {
    private static final String FOOTER = """
            Example:
              sharkyut stress yut -- python3 sol.py""";

    private final OptionSpec count =
            option("-n --count COUNT", Long.class, "End the hunt after COUNT cases (default: 1000).");
    private final OptionSpec seed = seedOption();
    private final OptionSpec maxTime =
            option("--max-time SECONDS", Double.class, "End the hunt after this long (default: 60).");
    private final OptionSpec directory =
            option("-d --directory DIR", File.class, "Save the counterexample in DIR. Never overwrites.");
    private final OptionSpec json = flag("--json", "Print one JSON object.");

    StressCommand(Streams streams) {
        super("stress", "Find an input that breaks your program, and the rule it has wrong.", FOOTER, streams);
    }

    @Override
    int run() throws IOException {
        if (command().isEmpty()) {
            throw misuse("name your program after --, as in: -- python3 sol.py");
        }
        long chosen = seed(seed);
        var stress = new Stress(
                puzzle(), CaseFolder.bundled(puzzle()), judge(), chosen, status -> streams.progress(() -> status));
        File given = directory.getValue();
        CaseFolder folder = given == null ? null : new CaseFolder(puzzle(), folder(given));

        Result found = stress.hunt(positive(count, 1000, Long.MAX_VALUE), seconds(maxTime, 60));
        var report = new StressReport(stress.casesHunted(), chosen);
        if (found == null) {
            streams.print(isOn(json) ? report.passedJson() : report.passedText());
            return Exit.OK;
        }
        Result counterexample = stress.simplify(found);
        if (!isOn(json)) { // at once: the diagnosis takes many more runs
            streams.print(report.failedText(counterexample, !counterexample.equals(found)));
        }
        Diagnosis diagnosis = stress.diagnose(counterexample);
        streams.print(
                isOn(json)
                        ? report.failedJson(counterexample, diagnosis)
                        : diagnosis.text() + nextSteps(counterexample.testCase(), chosen));
        if (folder != null) {
            streams.tell("saved as " + folder.add(counterexample.testCase().numbers()));
        }
        return Exit.CASE_FAILED;
    }

    private String nextSteps(Case counterexample, long chosen) {
        String self = Shell.line(Shell.self());
        String program = Shell.line(command());
        String input = counterexample.input().strip();
        String echo = "echo " + input.replace('\n', ' ');
        String exactly = input.contains("\n") ? "printf '" + input.replace("\n", "\\n") + "\\n'" : echo;

        List<String> again = new ArrayList<>(List.of("stress", puzzle().name(), "--seed", String.valueOf(chosen)));
        for (OptionSpec option : List.of(count, maxTime, timeLimit)) {
            option.originalStringValues().forEach(value -> again.addAll(List.of(option.longestName(), value)));
        }
        return "\nSee the right game:\n  " + echo + " | " + self + " " + puzzle().name() + " --explain\n"
                + (Shell.WINDOWS ? "" : "Run your program on it:\n  " + exactly + " | " + program + "\n")
                + "Repeat this hunt:\n  " + self + " " + Shell.line(again) + " -- " + program + "\n";
    }
}
