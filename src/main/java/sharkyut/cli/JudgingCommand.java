package sharkyut.cli;

import static sharkyut.output.Message.say;

import java.io.File;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import sharkyut.input.BadInputException;
import sharkyut.judge.Judge;
import sharkyut.judge.JudgeLimits;
import sharkyut.language.Language;
import sharkyut.language.Program;
import sharkyut.language.SourceFile;
import sharkyut.language.Workshop;
import sharkyut.output.Columns;
import sharkyut.output.Platform;
import sharkyut.output.Shell;
import sharkyut.process.Command;
import sharkyut.process.Limits;
import sharkyut.puzzle.Puzzle;

/** A subcommand that runs the user's program: source files, or the command after {@code --}. */
abstract class JudgingCommand extends PuzzleCommand {
    private static final int MOST_SECONDS = 1_000_000;
    private static final int MOST_MEGABYTES = 1_000_000;

    private final OptionSpec timeLimit = option("-t --time-limit SECONDS", Double.class);
    private final OptionSpec memoryLimit = option("-m --memory-limit MB", Long.class);
    private final OptionSpec jobs = jobsOption();
    private final PositionalParamSpec program = positional("SOURCE | -- COMMAND", "1..*", "0..*", String.class);

    JudgingCommand(String name, Streams streams) {
        super(name, streams);
        spec.usageMessage().abbreviateSynopsis(true);
    }

    /** The source files or the command, as given, or nothing. */
    final List<String> words() {
        return program.originalStringValues();
    }

    private int wordsAfterDashes() {
        List<String> args = spec.commandLine().getParseResult().originalArgs();
        return args.contains("--") ? args.size() - args.indexOf("--") - 1 : -1;
    }

    /**
     * Whether the words are source files. After the dashes, a file that can be run as it is, is. On Windows every file
     * claims that.
     */
    final boolean hasSources() {
        boolean sources = !words().isEmpty()
                && words().stream().allMatch(word -> SourceFile.languageOf(word).isPresent());
        if (sources && wordsAfterDashes() > 0) {
            var file = new File(words().get(0));
            sources = words().size() == 1 && file.isFile() && (Platform.WINDOWS || !file.canExecute());
        }
        if (!sources && words().size() > Math.max(0, wordsAfterDashes())) {
            throw misuse("usage.dashes"); // without them, the command's options could pass for ours
        }
        if (words().isEmpty() && wordsAfterDashes() == 0) {
            throw misuse("usage.no-command");
        }
        return sources;
    }

    /** For a source file or a command, as far as its first word shows the language. */
    final JudgeLimits judgeLimits(List<String> words) {
        String first = words.isEmpty() ? "" : new File(words.get(0)).getName();
        Optional<Language> language = SourceFile.languageOf(first)
                .or(() -> SourceFile.LANGUAGES.stream()
                        .filter(it -> it.isRunBy(first))
                        .findFirst());
        return new JudgeLimits(puzzle(), language.orElse(null), first);
    }

    /** The start of a command to suggest, which speaks the same language as this one. */
    final String suggest(String... words) {
        List<String> all = new ArrayList<>(List.of(words));
        all.addAll(given(
                spec.findOption("--lang").getValue() == null
                        ? spec.root().findOption("--lang")
                        : spec.findOption("--lang")));
        return Shell.self() + " " + Shell.line(all);
    }

    /** The arguments that name a program again, with the same limits and these options. */
    final String programAgain(List<String> words, OptionSpec... options) {
        List<String> again = new ArrayList<>();
        Stream.concat(Stream.of(options), Stream.of(timeLimit, memoryLimit))
                .forEach(option -> again.addAll(given(option)));
        again.addAll(wordsAfterDashes() > 0 ? List.of("--") : List.of());
        again.addAll(words);
        return Shell.line(again);
    }

    private static List<String> given(OptionSpec option) {
        return option.originalStringValues().stream()
                .flatMap(value -> Stream.of(option.longestName(), value))
                .toList();
    }

    final Workshop newWorkshop() {
        return new Workshop(command -> streams.tell(say("build.command", Shell.line(command))));
    }

    /** The command or, with none given, the engine. */
    final Program command() throws BadInputException {
        Puzzle puzzle = puzzle();
        return words().isEmpty()
                ? Program.of(numbers -> puzzle.newSolver().solve(numbers).answer())
                : Command.of(words()).inUserLocale()::run;
    }

    /** Checks the options now, before anything is compiled. */
    final Function<Program, Judge> judges() {
        long kilobytes = 1024 * positive(memoryLimit, Limits.ANY_MEMORY / 1024, MOST_MEGABYTES);
        var limits = new Limits(seconds(timeLimit, 10), kilobytes);
        int count = jobs(jobs);
        if (memoryLimit.getValue() != null && !Limits.canMeasureMemory()) {
            streams.tell(say("run.no-memory"));
        }
        return program -> new Judge(program, limits, count, () -> streams.tellLines(Columns.wrap(say("run.one-job"))));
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
