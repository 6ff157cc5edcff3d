package sharkyut.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.InvalidPathException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import picocli.CommandLine;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.UnmatchedArgumentException;
import sharkyut.input.BadInputException;
import sharkyut.output.Printable;
import sharkyut.puzzle.Puzzle;

/** Parses the arguments, runs the command they name, and turns every failure into one line and an exit code. */
final class Cli {
    private static final String EXAMPLE = """
            Examples:
              echo 1 2 3 4 1 2 3 4 1 2 | sharkyut yut
              sharkyut stress yut -- python3 sol.py

            'sharkyut COMMAND --help' shows a command's options and input.""";

    private final Streams streams;

    Cli(Streams streams) {
        this.streams = streams;
    }

    int run(String... args) {
        try {
            return dispatch(parser(args).parseArgs(args));
        } catch (ParameterException e) {
            return fail(Exit.BAD_INPUT, describe(e));
        } catch (BadInputException e) {
            return fail(Exit.BAD_INPUT, String.valueOf(e.getMessage()));
        } catch (InvalidPathException e) {
            return fail(Exit.BAD_INPUT, "cannot use a file name: " + e.getMessage());
        } catch (Streams.ClosedPipeException e) {
            return Exit.TROUBLE;
        } catch (IOException e) {
            return fail(Exit.TROUBLE, String.valueOf(e.getMessage()));
        } catch (RuntimeException | Error e) { // left to the JVM these would exit 1, which means a failed case
            return fail(Exit.TROUBLE, "internal error: " + e);
        } finally {
            streams.clearProgress();
        }
    }

    CommandLine parser(String... args) {
        CommandSpec root = CommandSpec.create().name("sharkyut").addOption(Command.helpOption());
        root.addOption(OptionSpec.builder("-V", "--version")
                .versionHelp(true)
                .description("Show the version.")
                .build());
        root.usageMessage()
                .description("Solves the shark and yut puzzles, and tests your own solutions to them.")
                .synopsisSubcommandLabel("COMMAND")
                .footer("", EXAMPLE);
        for (Command command : commands(args.length == 0 ? "" : args[0])) {
            root.addSubcommand(null, command.spec);
        }
        // Otherwise picocli would replace an argument like @name with that file's contents.
        return new CommandLine(root).setExpandAtFiles(false);
    }

    /** Building a command takes milliseconds, so when a solver is named, picocli is given that one alone. */
    private List<Command> commands(String first) {
        Puzzle named = Puzzles.find(first);
        if (named != null) {
            return List.of(new SolveCommand(named, streams));
        }
        List<Command> all = new ArrayList<>();
        for (Puzzle puzzle : Puzzles.ALL) {
            all.add(new SolveCommand(puzzle, streams));
        }
        all.addAll(List.of(new StressCommand(streams), new CheckCommand(streams), new GenCommand(streams)));
        return all;
    }

    private int dispatch(ParseResult root) throws IOException {
        ParseResult chosen = root.hasSubcommand() && !root.isUsageHelpRequested() ? root.subcommand() : root;
        CommandLine parser = chosen.commandSpec().commandLine();
        if (chosen.isUsageHelpRequested()) {
            streams.print(parser.getUsageMessage(streams.hasColour() ? Ansi.ON : Ansi.OFF));
        } else if (root.isVersionHelpRequested()) {
            try (InputStream version = Objects.requireNonNull(Cli.class.getResourceAsStream("version.txt"))) {
                streams.print(new String(version.readAllBytes(), UTF_8));
            }
        } else if (chosen.commandSpec().userObject() instanceof Command command) {
            return command.run();
        } else {
            parser.getUsageMessage(Ansi.OFF).lines().forEach(streams::tell);
            return Exit.BAD_INPUT;
        }
        return Exit.OK;
    }

    private static String describe(ParameterException e) {
        String command = e.getCommandLine().getCommandSpec().qualifiedName();
        List<String> suggestions =
                e instanceof UnmatchedArgumentException unmatched ? unmatched.getSuggestions() : List.of();
        String advice =
                suggestions.isEmpty() ? "See '" + command + " --help'." : "Did you mean '" + suggestions.get(0) + "'?";
        return command + ": " + Printable.cut(String.valueOf(e.getMessage()), 200) + ". " + advice;
    }

    private int fail(int exit, String message) {
        streams.tell(message);
        return exit;
    }
}
