package sharkyut.cli;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.function.Function;
import picocli.CommandLine.Model.OptionSpec;
import sharkyut.diagnosis.Outcome;
import sharkyut.diagnosis.Plan;
import sharkyut.diagnosis.Stress;
import sharkyut.diagnosis.StressText;
import sharkyut.judge.CaseFolder;
import sharkyut.judge.Judge;
import sharkyut.language.Program;
import sharkyut.language.SourceFile;
import sharkyut.language.Workshop;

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
        if (words().isEmpty() || (hasSources() && words().size() > 1)) {
            throw misuse(words().isEmpty() ? "usage.no-program" : "usage.one-program");
        }
        Function<Program, Judge> judges = judges();
        File given = directory.getValue();
        CaseFolder folder = given == null ? null : new CaseFolder(folder(given));
        if (folder != null) {
            folder.rehearse();
        }
        SourceFile source = hasSources() ? SourceFile.read(Path.of(words().get(0))) : null;
        var plan = new Plan(puzzle(), seed(seed), positive(count, 1000, Long.MAX_VALUE), seconds(maxTime, 60), source);
        String again = suggest("stress", puzzle().name(), "--seed", String.valueOf(plan.seed()));
        var text = new StressText(
                judgeLimits(words()), suggest(puzzle().name()), again + " " + programAgain(words(), count, maxTime));
        try (Workshop workshop = newWorkshop();
                var keeper = new Keeper(Outcome.start(plan), isOn(json) ? null : text, streams, folder)) {
            Judge judge = judges.apply(source == null ? command() : workshop.build(source));
            Outcome outcome = new Stress(plan, judge, System::nanoTime, keeper).run();
            keeper.checkSaved();
            return outcome.failures().isEmpty() ? Exit.OK : Exit.CASE_FAILED;
        }
    }
}
