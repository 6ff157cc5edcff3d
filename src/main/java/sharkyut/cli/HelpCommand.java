package sharkyut.cli;

import java.io.IOException;
import picocli.CommandLine;
import picocli.CommandLine.Model.PositionalParamSpec;
import sharkyut.output.Printable;

/** {@code sharkyut help}. */
final class HelpCommand extends Subcommand {
    private final PositionalParamSpec topic = add(positional("COMMAND", "0", "0..1", String.class));

    HelpCommand(Streams streams) {
        super("help", streams);
    }

    @Override
    int run() throws IOException {
        String name = topic.getValue();
        CommandLine command = name == null
                ? spec.root().commandLine()
                : spec.root().subcommands().get(name);
        if (command == null) {
            throw misuse("usage.unknown", Printable.quote(String.valueOf(name)));
        }
        streams.print(Usage.help(command.getCommandSpec(), streams.hasColour()));
        return Exit.OK;
    }
}
