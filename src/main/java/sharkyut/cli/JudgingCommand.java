package sharkyut.cli;

import java.time.Duration;
import java.util.List;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import sharkyut.judge.Contestant;
import sharkyut.judge.Judge;
import sharkyut.judge.Program;

/** A subcommand that runs the program named after {@code --}. */
abstract class JudgingCommand extends PuzzleCommand {
    private static final int MOST_SECONDS = 1_000_000;

    final OptionSpec timeLimit =
            option("-t --time-limit SECONDS", Double.class, "Wall time for one case (default: 10).");
    private final OptionSpec jobs = jobsOption();
    private final PositionalParamSpec command = PositionalParamSpec.builder()
            .index("1..*")
            .arity("0..*")
            .paramLabel("-- COMMAND")
            .type(List.class)
            .auxiliaryTypes(String.class)
            .description("Your program and its arguments. No shell is used.")
            .build();

    JudgingCommand(String name, String summary, String footer, Streams streams) {
        super(name, summary, footer, streams);
        spec.addPositional(command).usageMessage().abbreviateSynopsis(true);
    }

    /** The user's command, or none. Without the dashes, its options could pass for ours. */
    final List<String> command() {
        List<String> words = command.originalStringValues();
        List<String> args = spec.commandLine().getParseResult().originalArgs();
        int afterDashes = args.contains("--") ? args.size() - args.indexOf("--") - 1 : 0;
        if (words.size() > afterDashes) {
            throw misuse("put -- before your command, and -d before a folder");
        }
        if (words.isEmpty() && args.contains("--")) {
            throw misuse("no command follows --");
        }
        return words;
    }

    /** A judge of the user's program or, with none given, of the engine. */
    final Judge judge() {
        var puzzle = puzzle();
        Duration limit = seconds(timeLimit, 10);
        Contestant contestant = command().isEmpty()
                ? Contestant.of(numbers -> puzzle.newSolver().solve(numbers).answer())
                : new Program(command(), limit);
        return new Judge(contestant, jobs(jobs));
    }

    final Duration seconds(OptionSpec option, int byDefault) {
        Double given = option.getValue();
        double seconds = given == null ? byDefault : given;
        if (!(seconds > 0 && seconds <= MOST_SECONDS)) {
            throw misuse(option.longestName() + " must be above 0 and at most " + MOST_SECONDS + " seconds");
        }
        return Duration.ofNanos(Math.round(seconds * 1e9));
    }
}
