package sharkyut.cli;

import static sharkyut.output.Message.say;

import java.io.File;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Model.OptionSpec;
import sharkyut.diagnosis.DebugOutput;
import sharkyut.diagnosis.Investigation;
import sharkyut.diagnosis.StressReport;
import sharkyut.judge.Build;
import sharkyut.judge.CaseFolder;
import sharkyut.judge.Failure;
import sharkyut.judge.Language;
import sharkyut.judge.Symptom;
import sharkyut.output.Platform;

/** {@code sharkyut stress}. */
final class StressCommand extends JudgingCommand {
    private final OptionSpec count = option("-n --count COUNT", Long.class);
    private final OptionSpec seed = seedOption();
    private final OptionSpec maxTime = option("--max-time SECONDS", Double.class);
    private final OptionSpec directory = option("-d --directory DIR", File.class);
    private final OptionSpec json = flag("--json");

    StressCommand(Streams streams) {
        super("stress", streams);
    }

    @Override
    int run() throws IOException {
        if (words().isEmpty()) {
            throw misuse("usage.no-program");
        }
        long mostCases = positive(count, 1000, Long.MAX_VALUE);
        Duration huntTime = seconds(maxTime, 60);
        var report = new StressReport(puzzle(), seed(seed));
        File given = directory.getValue();
        CaseFolder folder = given == null ? null : new CaseFolder(folder(given));
        if (folder != null) {
            folder.rehearse();
        }
        try (Build build = newBuild();
                var keeper = new Keeper(report, streams, isOn(json), folder)) {
            new Investigation(puzzle(), judge(build), report, keeper).run(mostCases, huntTime);
            Failure failure = report.failure();
            keeper.finish(failure == null ? "" : nextSteps(report, failure));
        }
        return report.failure() == null ? Exit.OK : Exit.CASE_FAILED;
    }

    private String nextSteps(StressReport report, Failure failure) throws IOException {
        String name = Shell.self() + " " + puzzle().name();
        String input = failure.result().testCase().input().strip();
        String echo = "  echo " + input.replace('\n', ' ') + " | ";
        var text = new StringBuilder();
        if (failure.symptom() == null || !report.suspects().isEmpty()) {
            text.append(say("stress.see-right") + "\n" + echo + name + " --explain\n");
        }
        if (!report.suspects().isEmpty()) {
            String assume = Shell.line(List.of("--assume", String.join(",", report.suspects())));
            text.append(say("stress.see-wrong") + "\n" + echo + name + " --explain " + assume + "\n");
        }
        if (source().isEmpty() && !Platform.WINDOWS && failure.symptom() != Symptom.NEVER_RUNS) {
            String exactly = input.contains("\n") ? "  printf '" + input.replace("\n", "\\n") + "\\n' | " : echo;
            text.append(say("stress.run-yours") + "\n" + exactly + Shell.line(words()) + "\n");
        }
        List<String> again =
                new ArrayList<>(List.of("stress", puzzle().name(), "--seed", String.valueOf(report.seed())));
        for (OptionSpec option : List.of(count, maxTime)) {
            option.originalStringValues().forEach(value -> again.addAll(List.of(option.longestName(), value)));
        }
        text.append(
                say("stress.repeat") + "\n  " + Shell.self() + " " + Shell.line(again) + " " + programAgain() + "\n");
        if (report.wantsDebugOutput()) {
            text.append("\n"
                    + DebugOutput.advice(puzzle(), Language.ofCommand(words()).orElse(null)));
        }
        return text.toString();
    }
}
