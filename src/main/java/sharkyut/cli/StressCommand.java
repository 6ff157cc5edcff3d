package sharkyut.cli;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static sharkyut.output.Message.say;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.OptionSpec;
import sharkyut.input.BadInputException;
import sharkyut.judge.Case;
import sharkyut.judge.Failure;
import sharkyut.judge.JudgeLimits;
import sharkyut.judge.language.SourceFile;
import sharkyut.judge.language.Workshop;
import sharkyut.puzzle.CaseFolder;
import sharkyut.stress.Outcome;
import sharkyut.stress.Plan;
import sharkyut.stress.Stress;
import sharkyut.stress.StressJson;
import sharkyut.stress.StressText;

/** {@code sharkyut stress}. */
final class StressCommand extends JudgingCommand {
    private final OptionSpec count = option("-n --count COUNT", Long.class);
    private final OptionSpec seed = seedOption();
    private final OptionSpec maxTime = option("--max-time SECONDS", Double.class);
    private final OptionSpec input =
            add(builder("--input FILE").type(List.class).auxiliaryTypes(File.class));
    private final OptionSpec directory = option("-d --directory DIR", File.class);
    private final OptionSpec json = flag("--json");
    private @Nullable String savedAs;
    private @Nullable IOException unsaved;

    StressCommand(Streams streams) {
        super("stress", streams);
    }

    @Override
    int run() throws IOException {
        if (words().isEmpty() || (hasSources() && words().size() > 1)) {
            throw misuse(words().isEmpty() ? "usage.no-program" : "usage.one-program");
        }
        File given = directory.getValue();
        CaseFolder folder = given == null ? null : new CaseFolder(puzzle(), folder(given));
        if (folder != null) {
            folder.rehearse();
        }
        SourceFile source = hasSources() ? SourceFile.read(Path.of(words().get(0))) : null;
        List<Case> own = cases(input).stream()
                .map(testCase -> Case.solved(puzzle(), "", testCase.numbers()))
                .toList();
        boolean isUnbounded = count.getValue() == null && maxTime.getValue() == null;
        var plan = new Plan(
                Rulebooks.of(puzzle()),
                own,
                seed(seed),
                positive(count, 1000, Long.MAX_VALUE),
                seconds(maxTime, 60),
                isUnbounded,
                source);
        try (Workshop workshop = newWorkshop()) {
            var stress = new Stress(
                    plan, judge(source, workshop), System::nanoTime, streams::status, found -> save(found, folder));
            try (var report = new LastWords(() -> print(stress.outcome(), workshop))) {
                Outcome outcome = stress.run();
                report.instead(() -> print(outcome, workshop));
                if (unsaved != null) {
                    throw unsaved;
                }
                return outcome.failure() == null ? Exit.OK : Exit.CASE_FAILED;
            }
        } catch (BadInputException e) {
            streams.print(isOn(json) && e.isCompileError() ? StressJson.ofCompileError(plan.seed()) : "");
            throw e;
        }
    }

    /** Each new counterexample replaces the one that this run saved. A failed write is told after the report. */
    private void save(Case counterexample, @Nullable CaseFolder folder) {
        try {
            if (folder != null && savedAs != null) {
                folder.write(savedAs, counterexample.numbers(), ATOMIC_MOVE);
            } else if (folder != null) {
                String name = folder.freeName(puzzle().name() + "-counterexample-");
                streams.tell(say("stress.saved", folder.write(name, counterexample.numbers())));
                savedAs = name;
            }
        } catch (IOException e) {
            unsaved = e;
        }
    }

    private void print(Outcome outcome, Workshop workshop) throws IOException {
        JudgeLimits limits = judgeLimits(outcome.plan().source());
        Failure failure = outcome.failure();
        boolean isLate = outcome.ending() == Outcome.Ending.OUT_OF_TIME;
        long longer = Math.min(outcome.plan().longerTime().toSeconds(), MOST_SECONDS);
        String again = (failure == null ? "" : piping(input, failure.testCase()))
                + suggest(
                        "stress",
                        puzzle().name(),
                        "--seed",
                        String.valueOf(outcome.plan().seed()))
                + (isLate
                        ? " --max-time " + longer + " " + programAgain(words(), count, input)
                        : " " + programAgain(words(), count, maxTime, input));
        streams.clearProgress();
        streams.print(
                isOn(json)
                        ? StressJson.of(outcome, limits)
                        : new StressText(outcome, limits, suggest(puzzle().name()), again, workshop.notes()).text());
        if (isOn(json)) {
            streams.tellLines(workshop.notes()
                    + (outcome.failure() == null ? outcome.tally().shortfall() : ""));
        }
    }
}
