package sharkyut.cli;

import static sharkyut.output.Message.say;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import sharkyut.judge.Build;
import sharkyut.judge.Contestant;
import sharkyut.judge.Judge;
import sharkyut.judge.Language;
import sharkyut.judge.Program;
import sharkyut.output.Columns;
import sharkyut.output.Platform;
import sharkyut.puzzle.Puzzle;

/** A subcommand that runs the user's program: a source file, or the command after {@code --}. */
abstract class JudgingCommand extends PuzzleCommand {
    private static final int MOST_SECONDS = 1_000_000;

    final OptionSpec timeLimit = option("-t --time-limit SECONDS", Double.class);
    private final OptionSpec jobs = jobsOption();
    private final PositionalParamSpec program = positional("SOURCE | -- COMMAND", "1..*", "0..*", String.class);

    JudgingCommand(String name, Streams streams) {
        super(name, streams);
        spec.usageMessage().abbreviateSynopsis(true);
    }

    /** The source file or the command, as given, or nothing. */
    final List<String> words() {
        return program.originalStringValues();
    }

    private int wordsAfterDashes() {
        List<String> args = spec.commandLine().getParseResult().originalArgs();
        return args.contains("--") ? args.size() - args.indexOf("--") - 1 : -1;
    }

    /** After the dashes, a file that can be run as it is, is. On Windows every file claims that. */
    final Optional<Language> source() {
        if (words().size() != 1) {
            return Optional.empty();
        }
        var file = new File(words().get(0));
        boolean isCommand = wordsAfterDashes() > 0 && (!file.isFile() || (file.canExecute() && !Platform.WINDOWS));
        return isCommand ? Optional.empty() : Language.ofSource(file.getName());
    }

    /** The arguments that name the same program again, with the same time limit. */
    final String programAgain() {
        List<String> again = new ArrayList<>();
        timeLimit.originalStringValues().forEach(value -> again.addAll(List.of(timeLimit.longestName(), value)));
        again.addAll(wordsAfterDashes() > 0 ? List.of("--") : List.of());
        again.addAll(words());
        return Shell.line(again);
    }

    final Build newBuild() {
        return new Build(command -> streams.tell(say("build.command", Shell.line(command))));
    }

    /** A judge of the user's program or, with none given, of the engine. */
    final Judge judge(Build build) throws IOException {
        Puzzle puzzle = puzzle();
        Duration limit = seconds(timeLimit, 10);
        int count = jobs(jobs);
        Optional<Language> language = source();
        if (language.isEmpty() && words().size() > Math.max(0, wordsAfterDashes())) {
            throw misuse("usage.dashes"); // without them, the command's options could pass for ours
        }
        if (words().isEmpty() && wordsAfterDashes() == 0) {
            throw misuse("usage.no-command");
        }
        Contestant contestant = language.isPresent()
                ? build.of(Path.of(words().get(0)), language.get())
                : words().isEmpty()
                        ? Contestant.of(
                                numbers -> puzzle.newSolver().solve(numbers).answer())
                        : Program.of(words());
        return new Judge(contestant, limit, count, () -> streams.tellLines(Columns.wrap(say("run.one-job"))));
    }

    final Duration seconds(OptionSpec option, int byDefault) {
        Double given = option.getValue();
        double seconds = given == null ? byDefault : given;
        if (!(seconds > 0 && seconds <= MOST_SECONDS)) {
            throw misuse("usage.seconds", option.longestName(), MOST_SECONDS);
        }
        return Duration.ofNanos(Math.round(seconds * 1e9));
    }
}
