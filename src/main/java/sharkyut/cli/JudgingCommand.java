package sharkyut.cli;

import static sharkyut.output.Message.say;

import java.io.File;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import sharkyut.judge.Case;
import sharkyut.judge.Judge;
import sharkyut.judge.JudgeLimits;
import sharkyut.judge.Suite;
import sharkyut.judge.language.Program;
import sharkyut.judge.language.SourceFile;
import sharkyut.judge.language.Workshop;
import sharkyut.judge.process.Command;
import sharkyut.judge.process.Limits;
import sharkyut.puzzle.Puzzle;
import sharkyut.system.Platform;
import sharkyut.system.Shell;

/** A subcommand that runs the user's program: source files, or the command after {@code --}. */
abstract class JudgingCommand extends PuzzleCommand {
    private static final int UNUSED_SHOWN = 20;
    static final int MOST_SECONDS = 1_000_000;
    private static final int MOST_MEGABYTES = 1_000_000;

    private final OptionSpec timeLimit = option("-t --time-limit SECONDS", Double.class);
    private final OptionSpec memoryLimit = option("-m --memory-limit MB", Long.class);
    private final OptionSpec jobs = jobsOption();
    private final PositionalParamSpec program =
            add(positional("SOURCE | -- COMMAND", "1..*", "0..*", String.class).userObject(SourceFile.endings()));

    JudgingCommand(String name, Streams streams) {
        super(name, streams);
        spec.usageMessage().abbreviateSynopsis(true);
    }

    /** The source files or the command that the user gave. With neither, the list is empty. */
    final List<String> words() {
        return program.originalStringValues();
    }

    private int wordsAfterDashes() {
        List<String> args = spec.commandLine().getParseResult().originalArgs();
        return args.contains("--") ? args.size() - args.indexOf("--") - 1 : -1;
    }

    /**
     * Whether the words are source files, or folders of them. After {@code --}, an executable file is a command
     * whatever its ending, except on Windows, where every file counts as executable.
     */
    final boolean hasSources() {
        boolean sources = !words().isEmpty()
                && words().stream().allMatch(word -> SourceFile.languageOf(word).isPresent() || isFolder(word));
        if (sources && wordsAfterDashes() > 0) {
            var file = new File(words().get(0));
            sources = words().size() == 1 && file.isFile() && (Platform.WINDOWS || !file.canExecute());
        }
        if (!sources && words().size() > Math.max(0, wordsAfterDashes())) {
            throw misuse("usage.dashes", SourceFile.endings()); // a command's options could pass for ours
        }
        if (words().isEmpty() && wordsAfterDashes() == 0) {
            throw misuse("usage.no-command");
        }
        return sources;
    }

    /** Since Java 25 an empty name means the current folder, and an unset variable in a script must not. */
    static boolean isFolder(String word) {
        return !word.isEmpty() && new File(word).isDirectory();
    }

    final JudgeLimits judgeLimits(@Nullable SourceFile source) {
        return new JudgeLimits(puzzle(), source == null ? null : source.language());
    }

    /** Makes a judge for the source. With no source it runs the command, and with no command our own engine. */
    final Judge judge(@Nullable SourceFile source, Workshop workshop) throws IOException {
        Limits judges = judgeLimits(source).byDefault();
        long kilobytes = 1024 * positive(memoryLimit, judges.kilobytes() / 1024, MOST_MEGABYTES);
        Limits limits = timeLimit.getValue() == null
                ? Limits.ofCpu(judges.cpu(), kilobytes)
                : Limits.of(seconds(timeLimit, 0), kilobytes);
        int count = jobs(jobs);
        if (memoryLimit.getValue() != null && !Limits.canMeasureMemory()) {
            workshop.note("run.no-memory");
        }
        Puzzle puzzle = puzzle();
        Program engine = Program.of(numbers -> puzzle.newSolver().answer(numbers));
        Program built = source != null
                ? workshop.build(source)
                : words().isEmpty() ? engine : Command.of(words()).inUserLocale()::run;
        return new Judge(built, limits, count);
    }

    /** Reads the cases at the paths that an option was given, where - is stdin. */
    final List<Case> cases(OptionSpec option) throws IOException {
        List<String> given = option.originalStringValues();
        var suite = new Suite(puzzle(), Puzzles.formats());
        try {
            for (String path : given) {
                if (path.equals(Source.STDIN)) {
                    suite.addInputs("<stdin>", streams.in());
                } else {
                    suite.add(folder(new File(path)), given.size() > 1 ? new File(path) + "/" : "");
                }
            }
        } finally {
            suite.unused().stream().limit(UNUSED_SHOWN).forEach(file -> streams.tell(say("cases.unused", file)));
            if (suite.unused().size() > UNUSED_SHOWN) {
                streams.tell(say("cases.more-unused", suite.unused().size() - UNUSED_SHOWN));
            }
        }
        return suite.cases();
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

    /** Cases that came on standard input are gone, so a command that is suggested gets this one in their place. */
    static String piping(OptionSpec cases, Case testCase) {
        return cases.originalStringValues().contains(Source.STDIN) ? Shell.echo(testCase.input()) : "";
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

    final Duration seconds(OptionSpec option, int byDefault) {
        Double given = option.getValue();
        double seconds = given == null ? byDefault : given;
        if (!(seconds > 0 && seconds <= MOST_SECONDS)) {
            throw misuse("usage.seconds", option.longestName(), MOST_SECONDS);
        }
        return Duration.ofNanos(Math.round(seconds * 1e9));
    }
}
