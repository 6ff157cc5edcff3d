package sharkyut.cli;

import static sharkyut.output.Message.say;

import java.io.IOException;
import java.util.List;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import picocli.CommandLine.ParameterException;
import sharkyut.output.Printable;

/**
 * A subcommand. Its options are declared through picocli's model and not its annotations, because reading annotations
 * takes longer than all the rest of a run. Their descriptions are in the bundle, under their names.
 */
abstract class Subcommand {
    private static final int MOST_JOBS = 256;

    final CommandSpec spec = CommandSpec.wrapWithoutInspection(this);
    final Streams streams;

    Subcommand(String name, Streams streams) {
        this.streams = streams;
        withCommonOptions(spec.name(name));
    }

    static CommandSpec withCommonOptions(CommandSpec command) {
        return command.addOption(
                        OptionSpec.builder("-h", "--help").usageHelp(true).build())
                .addOption(builder("--lang en|ko")
                        .type(String.class)
                        .completionCandidates(Languages.ALL)
                        .build());
    }

    /** Runs with the parsed options and returns the exit code. */
    abstract int run() throws IOException;

    /** A command has errors here only if it has asked picocli to collect them. */
    int start(List<Exception> errors) throws IOException {
        if (!errors.isEmpty()) {
            throw errors.get(0) instanceof ParameterException misuse
                    ? misuse
                    : new IllegalStateException(errors.get(0));
        }
        for (CommandSpec command : List.of(spec.root(), spec)) {
            String language = command.findOption("--lang").getValue();
            if (language != null && !Languages.ALL.contains(language)) {
                throw misuse("usage.choice", "--lang", String.join(", ", Languages.ALL), Printable.quote(language));
            }
        }
        return run();
    }

    final OptionSpec flag(String name) {
        return add(OptionSpec.builder(name).type(boolean.class).initialValue(false));
    }

    /** An option with a value, declared as its usage reads: {@code "-j --jobs N"}. */
    final OptionSpec option(String usage, Class<?> type) {
        return add(builder(usage).type(type));
    }

    static OptionSpec.Builder builder(String usage) {
        int label = usage.lastIndexOf(' ');
        return OptionSpec.builder(usage.substring(0, label).split(" ")).paramLabel(usage.substring(label + 1));
    }

    final OptionSpec add(OptionSpec.Builder builder) {
        OptionSpec option = builder.build();
        spec.addOption(option);
        return option;
    }

    static PositionalParamSpec.Builder positional(String label, String index, String arity, Class<?> type) {
        return PositionalParamSpec.builder()
                .paramLabel(label)
                .descriptionKey("parameter." + label.split(" ", 2)[0])
                .index(index)
                .arity(arity)
                .type(arity.endsWith("*") ? List.class : type)
                .auxiliaryTypes(type);
    }

    final PositionalParamSpec add(PositionalParamSpec.Builder builder) {
        PositionalParamSpec parameter = builder.build();
        spec.addPositional(parameter);
        return parameter;
    }

    final OptionSpec jobsOption() {
        return option("-j --jobs N", Long.class);
    }

    final int jobs(OptionSpec option) {
        return (int) positive(option, Runtime.getRuntime().availableProcessors(), MOST_JOBS);
    }

    final long positive(OptionSpec option, long byDefault, long most) {
        Long value = option.getValue();
        if (value != null && (value < 1 || value > most)) {
            throw misuse(most == Long.MAX_VALUE ? "usage.positive" : "usage.range", option.longestName(), value, most);
        }
        return value == null ? byDefault : value;
    }

    static boolean isOn(OptionSpec flag) {
        return flag.<Boolean>getValue();
    }

    final ParameterException misuse(String key, Object... arguments) {
        return new Usage.Misuse(spec, say(key, arguments));
    }
}
