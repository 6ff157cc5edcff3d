package sharkyut.cli;

import static sharkyut.output.Message.message;

import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import picocli.CommandLine.Model.OptionSpec;
import sharkyut.batch.Batch;
import sharkyut.input.BadInputException;
import sharkyut.judge.language.SourceFile;
import sharkyut.output.JsonLine;
import sharkyut.output.Message;
import sharkyut.output.Printable;
import sharkyut.puzzle.Puzzle;
import sharkyut.puzzle.Solution;
import sharkyut.stress.Comparison;
import sharkyut.stress.DebugOutput;
import sharkyut.stress.naming.Mistake;
import sharkyut.stress.naming.Mistakes;
import sharkyut.system.Shell;

/** {@code sharkyut shark} and {@code sharkyut yut} with the two options that come from stress. */
final class ExtendedSolveCommand extends SolveCommand {
    private final OptionSpec assume = spec.findOption("--assume");
    private final OptionSpec compare = spec.findOption("--compare");

    ExtendedSolveCommand(Puzzle puzzle, Streams streams) {
        super(
                puzzle,
                streams,
                builder("--assume NAME[,NAME]").type(String.class),
                builder("--compare FILE").type(File.class));
    }

    @Override
    void refuseConflicts(List<String> inputs) {
        super.refuseConflicts(inputs);
        refuseSeveralCases(compare, inputs);
        if (compare.getValue() != null && assume.getValue() != null) {
            throw misuse("usage.conflict", "--compare", "--assume");
        }
        if (isOn(spec.findOption("--tree")) && assume.getValue() != null) {
            throw misuse("usage.tree-assumed");
        }
        if (compare.stringValues().contains(Source.STDIN) && inputs.contains(Source.STDIN)) {
            throw misuse("usage.two-stdins");
        }
    }

    @Override
    Game game() throws BadInputException {
        String names = assume.getValue();
        if (names == null) {
            return super.game();
        }
        Mistakes<?> all = Rulebooks.of(puzzle).mistakes();
        List<Mistake> assumed = new ArrayList<>();
        for (String name : names.split(",", -1)) {
            assumed.add(all.named(name.strip()).orElseThrow(() -> unknown(name, all)));
        }
        Optional<List<Mistake>> clash = all.contradiction(assumed);
        if (clash.isPresent()) {
            throw new BadInputException(
                    "solve.contradiction", clash.get().get(0), clash.get().get(1));
        }
        Map<String, Message> meanings = new LinkedHashMap<>();
        assumed.forEach(mistake -> meanings.put(mistake.name(), mistake.family().describe(mistake.words())));
        return new Game(puzzle, meanings, all.under(assumed));
    }

    private BadInputException unknown(String name, Mistakes<?> all) {
        String nearest = String.join(", ", all.nearest(name));
        return new BadInputException(
                message("solve.unknown-mistake", Printable.quote(name), puzzle.name(), nearest), all.forms());
    }

    @Override
    OptionalInt answerOtherwise(int[] numbers, Printer printer, Batch.Sink out) throws IOException {
        if (compare.getValue() == null) {
            return OptionalInt.empty();
        }
        Comparison comparison = compare(compare.stringValues().get(0), numbers);
        Solution solution = printer.newSolver().solve(numbers);
        if (printer.json()) {
            out.print(JsonLine.of(object -> {
                printer.writeFields(numbers, solution, object);
                comparison.writeField(object);
            }));
        } else {
            out.print(printer.explanation(numbers) + comparison.text() + "\n" + solution.answer() + "\n");
        }
        return OptionalInt.of(comparison.broken() == null ? Exit.OK : Exit.CASE_FAILED);
    }

    private Comparison compare(String file, int[] numbers) throws IOException {
        if (isTyped(file)) {
            prompt("input.type-debug", true);
        }
        try (Source printed = Source.open(file, streams.in(), () -> {})) {
            Comparison comparison = DebugOutput.compare(Rulebooks.of(puzzle), numbers, printed);
            if (comparison.read() == 0) {
                throw new BadInputException(
                        message(puzzle.name() + ".compare.none", printed.name()),
                        comparison.text() + DebugOutput.advice(puzzle, SourceFile.LANGUAGES));
            }
            return comparison;
        }
    }

    /** Someone who gives a source file in place of a case wants to have it tested. */
    @Override
    BadInputException refusal(String input, BadInputException cause) {
        if (SourceFile.languageOf(input).isEmpty()) {
            return cause;
        }
        String stress = Shell.self() + " " + Shell.line(List.of("stress", puzzle.name(), input));
        return new BadInputException("solve.source", input, stress);
    }
}
