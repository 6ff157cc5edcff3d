package sharkyut.cli;

import static sharkyut.output.Message.say;

import java.io.File;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.OptionSpec;
import sharkyut.batch.Batch;
import sharkyut.judge.Build;
import sharkyut.judge.Case;
import sharkyut.judge.CheckReport;
import sharkyut.judge.Failure;
import sharkyut.judge.Habits;
import sharkyut.judge.Judge;
import sharkyut.judge.JunitReport;
import sharkyut.judge.Result;
import sharkyut.judge.Suite;

/** {@code sharkyut check}. */
final class CheckCommand extends JudgingCommand {
    private static final int UNUSED_SHOWN = 20;

    private final OptionSpec paths =
            add(builder("-d --directory PATH").type(List.class).auxiliaryTypes(File.class));
    private final OptionSpec json = flag("--json");
    private final OptionSpec junit = option("--junit FILE", File.class);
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
            xml.writeForNow(new JunitReport("sharkyut.check").unfinished());
        }
        return super.start(errors);
    }

    @Override
    int run() throws IOException {
        if (xml != null && xml.isStdout() && isOn(json)) {
            throw misuse("usage.conflict", "--junit -", "--json");
        }
        Batch.Sink out = xml == null ? streams::print : xml.otherOutput();
        List<Case> bundled = Suite.bundled(puzzle());
        List<Case> cases = paths.getValue() == null ? bundled : given();
        var report = new CheckReport();
        try (Build build = newBuild()) {
            Judge judge = judge(build);
            var habits = new Habits(judge, bundled);
            judge.run(cases.iterator(), Result::passed, result -> {
                Failure failure = result.passed() ? null : habits.examine(result);
                String text = report.add(result, failure, streams.hasColour() && (xml == null || !xml.isStdout()));
                out.print(isOn(json) ? CheckReport.json(result, failure) : text);
                streams.progress(() -> say("check.progress", report.results().size(), cases.size()));
                return true;
            });
        }
        if (xml != null) {
            String program = words().isEmpty() ? "" : " " + String.join(" ", words());
            xml.write(new JunitReport("sharkyut." + puzzle().name() + program).of(report.results()));
        }
        if (isOn(json)) {
            streams.tell(report.summary());
        } else {
            out.print(report.remark() + report.summary() + "\n"
                    + (report.blamesProgram() && !words().isEmpty() ? nextStep() : ""));
        }
        return report.failures() == 0 ? Exit.OK : Exit.CASE_FAILED;
    }

    private String nextStep() {
        return "\n" + say("check.next") + "\n  " + Shell.self() + " stress " + puzzle().name() + " " + programAgain()
                + "\n";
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
