package sharkyut.cli;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import sharkyut.input.Format;
import sharkyut.output.Printable;
import sharkyut.puzzle.Puzzle;

/** A subcommand whose first argument names a puzzle. */
abstract class PuzzleCommand extends Subcommand {
    private final List<String> names =
            Puzzles.formats().stream().map(Format::name).toList();
    private final PositionalParamSpec puzzle = PositionalParamSpec.builder()
            .index("0")
            .required(true)
            .paramLabel("PUZZLE")
            .descriptionKey("parameter.PUZZLE")
            .type(String.class)
            .completionCandidates(names)
            .build();

    PuzzleCommand(String name, Streams streams) {
        super(name, streams);
        spec.addPositional(puzzle);
    }

    final Puzzle puzzle() {
        String name = puzzle.getValue();
        Puzzle found = Puzzles.find(name);
        if (found == null) {
            throw misuse("usage.choice", "PUZZLE", String.join(", ", names), Printable.quote(name));
        }
        return found;
    }

    final OptionSpec seedOption() {
        return option("--seed S", Long.class);
    }

    static long seed(OptionSpec option) {
        Long given = option.getValue();
        return given != null ? given : ThreadLocalRandom.current().nextLong(1_000_000_000);
    }

    /** An unset variable in a script must not come to mean the current folder. */
    final Path folder(File directory) {
        if (directory.getPath().isEmpty()) {
            throw misuse("usage.empty", "--directory");
        }
        return directory.toPath();
    }
}
