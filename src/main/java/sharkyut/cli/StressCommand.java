package sharkyut.cli;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static sharkyut.output.Message.say;

import java.io.File;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.OptionSpec;
import sharkyut.diagnosis.DebugOutput;
import sharkyut.diagnosis.Investigation;
import sharkyut.diagnosis.StressReport;
import sharkyut.judge.Build;
import sharkyut.judge.CaseFolder;
import sharkyut.judge.Failure;
import sharkyut.judge.Language;
import sharkyut.judge.Result;
import sharkyut.judge.Symptom;
import sharkyut.output.Message;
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
        var keeper = new Keeper(report, given == null ? null : new CaseFolder(folder(given)));
        try (Build build = newBuild()) {
            var investigation = new Investigation(puzzle(), judge(build), report, keeper);
            Runtime.getRuntime().addShutdownHook(new Thread(keeper::interrupted));
            try {
                investigation.run(mostCases, huntTime);
                keeper.finish();
            } finally {
                keeper.close();
            }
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
        return text
                + (report.wantsDebugOutput()
                        ? "\n"
                                + DebugOutput.advice(
                                        puzzle(), Language.ofCommand(words()).orElse(null))
                        : "");
    }

    /** Saves and shows each counterexample at once, and on Ctrl-C prints whatever has not been printed. */
    private final class Keeper implements Investigation.Observer {
        private final StressReport report;
        private final @Nullable CaseFolder folder;
        private @Nullable String savedAs;
        private @Nullable IOException unsaved;
        private boolean pending;
        private boolean closed;

        Keeper(StressReport report, @Nullable CaseFolder folder) throws IOException {
            this.report = report;
            this.folder = folder;
            if (folder != null) {
                folder.rehearse();
            }
        }

        @Override
        public void progress(Message status) {
            streams.progress(status::toString);
        }

        /**
         * A better counterexample takes the place of our own earlier one. A full disk must not keep it from being
         * shown.
         */
        @Override
        public void found(Result counterexample) {
            synchronized (this) {
                pending = true;
            }
            try {
                if (folder != null && savedAs != null) {
                    folder.write(savedAs, counterexample.testCase(), ATOMIC_MOVE);
                } else if (folder != null) {
                    String name = folder.freeName(puzzle().name() + "-counterexample-");
                    streams.tell(say("stress.saved", folder.write(name, counterexample.testCase())));
                    savedAs = name;
                }
            } catch (IOException e) {
                unsaved = e;
            }
        }

        @Override
        public synchronized void examined(Failure failure) throws IOException {
            pending = false;
            print(isOn(json) ? "" : report.headline());
        }

        synchronized void finish() throws IOException {
            Failure failure = report.failure();
            print(
                    isOn(json)
                            ? report.json(false)
                            : failure == null ? report.headline() : report.conclusion() + nextSteps(report, failure));
            close();
            if (unsaved != null) {
                throw unsaved;
            }
        }

        synchronized void interrupted() {
            try {
                if (!closed) {
                    streams.clearProgress();
                    print(
                            isOn(json)
                                    ? report.json(true)
                                    : pending || report.failure() == null ? report.headline() : "");
                }
            } catch (IOException nobodyListens) {
                // The JVM is ending anyway.
            }
            close();
        }

        private void print(String text) throws IOException {
            if (!closed) {
                streams.print(text);
            }
        }

        synchronized void close() {
            closed = true;
        }
    }
}
