package sharkyut.cli;

import static sharkyut.output.Message.say;

import java.util.Locale;
import java.util.ResourceBundle;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.MissingParameterException;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.OverwrittenOptionException;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;
import sharkyut.output.Columns;
import sharkyut.output.Message;
import sharkyut.output.Printable;

/** The help, and complaints about arguments. Only here is picocli given the bundle, which a plain solve never loads. */
final class Usage {
    /** A complaint of our own, as opposed to one of picocli's. */
    static final class Misuse extends ParameterException {
        private static final long serialVersionUID = 1;

        Misuse(CommandSpec command, String message) {
            super(command.commandLine(), message);
        }
    }

    private static final int DESCRIPTION_COLUMN = 28;

    private Usage() {}

    static String help(CommandSpec command, boolean colour) {
        ResourceBundle bundle = Message.bundle(Locale.getDefault(Locale.Category.DISPLAY));
        command.resourceBundle(bundle);
        command.usageMessage()
                .synopsisSubcommandLabel("COMMAND")
                .sortOptions(false)
                .sortSynopsis(false);
        CommandLine.Help help =
                new CommandLine.Help(command, CommandLine.Help.defaultColorScheme(colour ? Ansi.ON : Ansi.OFF));
        String heading = help.synopsisHeading();
        var text = new StringBuilder(heading + help.synopsis(Columns.width(heading)) + description(command) + "\n\n");
        Stream.concat(command.positionalParameters().stream(), command.options().stream())
                .forEach(argument -> text.append(row(label(argument), description(argument))));
        text.append(command.subcommands().isEmpty() ? "" : "\n" + say("usage.commands") + "\n");
        command.subcommands().values().stream()
                .distinct()
                .map(CommandLine::getCommandSpec)
                .forEach(
                        subcommand -> text.append(row(String.join(", ", subcommand.names()), description(subcommand))));
        return text + "\n" + say(command.qualifiedName(".") + ".footer") + "\n";
    }

    private static String description(CommandSpec command) {
        return say(command.qualifiedName(".") + ".description");
    }

    /** An argument's user object fills the blank in its description. */
    private static String description(ArgSpec argument) {
        return String.join(" ", argument.description()).replace("{0}", String.valueOf(argument.userObject()));
    }

    /** Rows are wrapped here, because picocli would wrap Korean inside a word. */
    private static String row(String label, String description) {
        return Columns.hang("  " + label + "  ", DESCRIPTION_COLUMN, description);
    }

    private static String label(ArgSpec argument) {
        return argument instanceof OptionSpec option
                ? String.join(", ", option.names()) + (option.arity().max() > 0 ? " " + option.paramLabel() : "")
                : argument.paramLabel();
    }

    /** Words a complaint about the arguments anew, because picocli's own messages are in English only. */
    static String complaint(ParameterException e) {
        String command = e.getCommandLine().getCommandSpec().qualifiedName();
        String advice = say("usage.see", command);
        String problem = String.valueOf(e.getMessage());
        if (e instanceof UnmatchedArgumentException unmatched
                && !unmatched.getUnmatched().isEmpty()) {
            problem = say(
                    "usage.unknown", Printable.quote(unmatched.getUnmatched().get(0)));
            advice = unmatched.getSuggestions().isEmpty()
                    ? advice
                    : say("usage.suggestion", unmatched.getSuggestions().get(0));
        } else if (e instanceof MissingParameterException missing) {
            problem = say("usage.missing", name(missing.getMissing().get(0)));
        } else if (e instanceof OverwrittenOptionException twice) {
            problem = say("usage.twice", name(twice.getOverwritten()));
        } else if (!(e instanceof Misuse) && e.getArgSpec() != null) {
            problem = say("usage.value", name(e.getArgSpec()), Printable.quote(String.valueOf(e.getValue())));
        }
        return command + ": " + Printable.cut(problem, 200) + ". " + advice;
    }

    private static String name(ArgSpec argument) {
        return argument instanceof OptionSpec option ? option.longestName() : argument.paramLabel();
    }
}
