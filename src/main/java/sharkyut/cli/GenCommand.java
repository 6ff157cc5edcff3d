package sharkyut.cli;

import static sharkyut.output.Message.message;
import static sharkyut.output.Message.say;

import java.io.File;
import java.io.IOException;
import java.util.function.LongFunction;
import picocli.CommandLine.Model.OptionSpec;
import sharkyut.input.BadInputException;
import sharkyut.input.Format;
import sharkyut.output.Message;
import sharkyut.puzzle.CaseFolder;
import sharkyut.puzzle.Generator;
import sharkyut.puzzle.Puzzle;

/** {@code sharkyut gen}. */
final class GenCommand extends PuzzleCommand {
    private static final int CHARACTERS_A_WRITE = 16 * 1024;

    private final OptionSpec count = option("-n --count COUNT", Long.class);
    private final OptionSpec seed = seedOption();
    private final OptionSpec hard = flag("--hard");
    private final OptionSpec all = flag("--all");
    private final OptionSpec directory = option("-d --directory DIR", File.class);

    GenCommand(Streams streams) {
        super("gen", streams);
    }

    @Override
    int run() throws IOException {
        Puzzle puzzle = puzzle();
        if (isOn(all)) {
            long listable = Generator.listable(puzzle.format());
            if (isOn(hard) || seed.getValue() != null) {
                throw misuse("usage.conflict", "--all", isOn(hard) ? "--hard" : "--seed");
            }
            if (listable == 0) {
                throw misuse("usage.too-many-inputs", puzzle.name());
            }
            emit(puzzle.name() + "-all-", count(listable, listable), i -> Generator.nth(puzzle.format(), i));
        } else {
            long cases = count(1, Long.MAX_VALUE);
            long chosen = seed(seed);
            if (seed.getValue() == null) {
                streams.tell(say("gen.seed", chosen));
            }
            var generator = new Generator(puzzle, chosen);
            String prefix = puzzle.name() + (isOn(hard) ? "-hard" : "") + "-seed" + chosen + "-";
            emit(prefix, cases, i -> isOn(hard) ? generator.where(puzzle::isHard) : generator.uniform());
        }
        return Exit.OK;
    }

    private long count(long byDefault, long most) {
        long cases = positive(count, byDefault, most);
        if (directory.getValue() != null && cases > CaseFolder.MOST_CASES) {
            throw misuse("usage.too-many-files", CaseFolder.MOST_CASES, cases);
        }
        return cases;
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
                throw new BadInputException("gen.taken", folder.folder(), prefix + i);
            }
        }
        for (long i = 1; i <= count; i++) {
            Message status = message("gen.progress", i, count);
            folder.write(prefix + i, cases.apply(i - 1));
            streams.progress(status::toString);
        }
        streams.tell(say("gen.written", folder.folder(), count));
    }
}
