package sharkyut.cli;

import java.io.IOException;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;

/**
 * A subcommand. Its options are declared through picocli's model and not its annotations, because reading annotations
 * takes longer than all the rest of a run.
 */
abstract class Command {
    private static final int MOST_JOBS = 256;

    final CommandSpec spec = CommandSpec.wrapWithoutInspection(this);
    final Streams streams;

    Command(String name, String summary, String footer, Streams streams) {
        this.streams = streams;
        spec.name(name).addOption(helpOption());
        spec.usageMessage()
                .description(summary)
                .footer("", footer)
                .sortOptions(false)
                .sortSynopsis(false);
    }

    /** Runs with the parsed options and returns the exit code. */
    abstract int run() throws IOException;

    static OptionSpec helpOption() {
        return OptionSpec.builder("-h", "--help")
                .usageHelp(true)
                .description("Show this help.")
                .build();
    }

    final OptionSpec flag(String name, String description) {
        return add(
                OptionSpec.builder(name).type(boolean.class).initialValue(false).description(description));
    }

    /** An option with a value, declared as its usage reads: {@code "-j --jobs N"}. */
    final OptionSpec option(String usage, Class<?> type, String description) {
        return add(builder(usage, description).type(type));
    }

    static OptionSpec.Builder builder(String usage, String description) {
        int label = usage.lastIndexOf(' ');
        return OptionSpec.builder(usage.substring(0, label).split(" "))
                .paramLabel(usage.substring(label + 1))
                .description(description);
    }

    final OptionSpec add(OptionSpec.Builder builder) {
        OptionSpec option = builder.build();
        spec.addOption(option);
        return option;
    }

    final OptionSpec jobsOption() {
        return option("-j --jobs N", Long.class, "Work on N cases at once (default: all cores).");
    }

    final int jobs(OptionSpec option) {
        return (int) positive(option, Runtime.getRuntime().availableProcessors(), MOST_JOBS);
    }

    final long positive(OptionSpec option, long byDefault, long most) {
        Long value = option.getValue();
        if (value != null && (value < 1 || value > most)) {
            String range = most == Long.MAX_VALUE ? "at least 1" : "from 1 to " + most;
            throw misuse(option.longestName() + " must be " + range + ", not " + value);
        }
        return value == null ? byDefault : value;
    }

    static boolean isOn(OptionSpec flag) {
        return flag.<Boolean>getValue();
    }

    final ParameterException misuse(String message) {
        return new ParameterException(spec.commandLine(), message);
    }
}
