package sharkyut.cli;

import java.io.File;
import java.io.IOException;
import java.util.function.LongFunction;
import picocli.CommandLine.Model.OptionSpec;
import sharkyut.input.BadInputException;
import sharkyut.input.Format;
import sharkyut.judge.CaseFolder;
import sharkyut.puzzle.Generator;
import sharkyut.puzzle.Puzzle;

/** {@code sharkyut gen}. */
final class GenCommand extends PuzzleCommand {
    private static final String FOOTER = """
            Examples:
              sharkyut gen yut -n 1000 --seed 1 | sharkyut yut --batch
              sharkyut gen shark -n 20 --hard -d cases""";

    private static final int CHARACTERS_A_WRITE = 16 * 1024;

    private final OptionSpec count =
            option("-n --count COUNT", Long.class, "How many cases (default: 1, or all with --all).");
    private final OptionSpec seed = seedOption();
    private final OptionSpec hard =
            flag("--hard", "Long shark games with real choices; yut games in which blocking changes the answer.");
    private final OptionSpec all = flag("--all", "Every yut input, in lexicographic order.");
    private final OptionSpec directory =
            option("-d --directory DIR", File.class, "Write .in and .out pairs in DIR. Never overwrites.");

    GenCommand(Streams streams) {
        super("gen", "Make cases in the judge's format.", FOOTER, streams);
    }

    @Override
    int run() throws IOException {
        Puzzle puzzle = puzzle();
        if (isOn(all)) {
            long listable = Generator.listable(puzzle.format());
            if (isOn(hard) || seed.getValue() != null) {
                throw misuse("--all goes with neither --hard nor --seed");
            }
            if (listable == 0) {
                throw misuse(puzzle.name() + " has too many inputs for --all");
            }
            emit(puzzle.name() + "-all-", positive(count, listable, listable), i -> Generator.nth(puzzle.format(), i));
        } else {
            long cases = positive(count, 1, Long.MAX_VALUE);
            long chosen = seed(seed);
            if (seed.getValue() == null) {
                streams.tell("seed: " + chosen);
            }
            var generator = new Generator(puzzle, chosen);
            String prefix = puzzle.name() + (isOn(hard) ? "-hard" : "") + "-seed" + chosen + "-";
            emit(prefix, cases, i -> isOn(hard) ? generator.hard() : generator.uniform());
        }
        return Exit.OK;
    }

    private void emit(String prefix, long count, LongFunction<int[]> cases) throws IOException {
        File given = directory.getValue();
        if (given == null) {
            print(count, cases);
        } else {
            save(new CaseFolder(puzzle(), folder(given)), prefix, count, cases);
        }
    }

    private void print(long count, LongFunction<int[]> cases) throws IOException {
        Format format = puzzle().format();
        var text = new StringBuilder();
        for (long i = 0; i < count; i++) {
            text.append(format.write(cases.apply(i)));
            if (text.length() >= CHARACTERS_A_WRITE || i == count - 1) {
                streams.print(text.toString());
                text.setLength(0);
            }
        }
    }

    private void save(CaseFolder folder, String prefix, long count, LongFunction<int[]> cases) throws IOException {
        for (long i = 1; i <= count; i++) {
            if (folder.isTaken(prefix + i)) {
                throw new BadInputException(
                        folder.folder() + " already has the case " + prefix + i + ", so nothing was written");
            }
        }
        for (long i = 1; i <= count; i++) {
            String status = i + " of " + count + " cases written";
            folder.write(prefix + i, cases.apply(i - 1));
            streams.progress(() -> status);
        }
        streams.tell("cases written to " + folder.folder() + ": " + count);
    }
}
