package sharkyut.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static sharkyut.output.Message.say;

import java.io.IOException;
import java.nio.file.InvalidPathException;
import org.apache.commons.io.IOUtils;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import sharkyut.input.BadInputException;

/** Parses the arguments, runs the command they name, and turns every failure into one line and an exit code. */
final class Cli {
    private final Streams streams;

    Cli(Streams streams) {
        this.streams = streams;
    }

    int run(String... args) {
        try {
            Languages.choose(args);
            return dispatch(parser(args).parseArgs(args));
        } catch (ParameterException e) {
            return fail(Exit.BAD_INPUT, Usage.complaint(e));
        } catch (BadInputException e) {
            streams.tell(e);
            return Exit.BAD_INPUT;
        } catch (InvalidPathException e) {
            return fail(Exit.BAD_INPUT, say("file.bad-name", String.valueOf(e.getMessage())));
        } catch (Streams.ClosedPipeException e) {
            return Exit.TROUBLE;
        } catch (IOException e) {
            return fail(Exit.TROUBLE, String.valueOf(e.getMessage()));
        } catch (RuntimeException | Error e) { // left to the JVM these would exit 1, which means a failed case
            return fail(Exit.TROUBLE, say("usage.internal", e));
        } finally {
            streams.clearProgress();
        }
    }

    CommandLine parser(String... args) {
        CommandSpec root = Subcommand.withCommonOptions(CommandSpec.create().name("sharkyut"));
        root.addOption(OptionSpec.builder("-V", "--version").versionHelp(true).build());
        for (Subcommand command : Commands.forFirstArgument(args.length == 0 ? "" : args[0], streams)) {
            root.addSubcommand(null, command.spec);
        }
        // Otherwise picocli would replace an argument like @name with that file's contents.
        return new CommandLine(root).setExpandAtFiles(false);
    }

    private int dispatch(ParseResult root) throws IOException {
        ParseResult chosen = root.hasSubcommand() && !root.isUsageHelpRequested() ? root.subcommand() : root;
        if (chosen.isUsageHelpRequested()) {
            streams.print(Usage.help(chosen.commandSpec(), streams.hasColour()));
        } else if (root.isVersionHelpRequested()) {
            streams.print(IOUtils.toString(Cli.class.getResource("version.txt"), UTF_8));
        } else if (chosen.commandSpec().userObject() instanceof Subcommand command) {
            return command.start(chosen.errors());
        } else {
            streams.tellLines(Usage.help(root.commandSpec(), false));
            return Exit.BAD_INPUT;
        }
        return Exit.OK;
    }

    private int fail(int exit, String message) {
        streams.tell(message);
        return exit;
    }
}
