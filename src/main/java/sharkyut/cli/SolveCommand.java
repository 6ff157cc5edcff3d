package sharkyut.cli;

import static sharkyut.output.Message.say;

import java.io.File;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import org.apache.commons.io.FilenameUtils;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import sharkyut.batch.Batch;
import sharkyut.input.BadInputException;
import sharkyut.input.CaseReader;
import sharkyut.input.CaseReader.Mode;
import sharkyut.output.Storyboard;
import sharkyut.puzzle.Puzzle;
import sharkyut.system.Platform;
import sharkyut.system.Shell;

/** {@code sharkyut shark} and {@code sharkyut yut}, as far as the solver can do them alone. */
class SolveCommand extends Subcommand {
    private static final String OTHER_PICTURES = "(?is).*\\.(png|jpe?g|gif|bmp|webp|tiff?|heic|avif|ico|pdf|eps)";

    private final OptionSpec batch = flag("--batch");
    private final OptionSpec strict = flag("--strict");
    private final OptionSpec explain = flag("--explain");
    private final OptionSpec moves = flag("--moves");
    private final OptionSpec tree = flag("--tree");
    private final OptionSpec json = flag("--json");
    private final OptionSpec svg = option("--svg FILE", File.class);
    private final PositionalParamSpec files = add(positional("FILE", "0..*", "0..*", File.class));
    private final OptionSpec stats;
    private final OptionSpec jobs;

    final Puzzle puzzle;

    /** A subclass's options are passed here, so that the help lists them before those about speed. */
    SolveCommand(Puzzle puzzle, Streams streams, OptionSpec.Builder... moreOptions) {
        super(puzzle.name(), streams);
        this.puzzle = puzzle;
        spec.aliases(puzzle.format().number(), puzzle.koreanName());
        for (OptionSpec.Builder option : moreOptions) {
            add(option);
        }
        stats = flag("--stats");
        jobs = jobsOption();
    }

    @Override
    final int run() throws IOException {
        long began = System.nanoTime();
        List<String> names = files.stringValues().isEmpty() ? List.of(Source.STDIN) : files.stringValues();
        refuseConflicts(names);
        if (svg.stringValues().contains("-") && isOn(json)) {
            throw misuse("usage.conflict", "--svg -", "--json");
        }
        refuseNumbers(names);
        boolean explains = isOn(explain) || isOn(moves);
        var printer =
                new Printer(game(), isOn(json), explains, isOn(moves), isOn(tree), isOn(stats), hasSeveralCases(names));
        File drawing = svg.getValue();
        if (drawing != null && drawing.getName().matches(OTHER_PICTURES)) {
            throw new BadInputException(
                    "file.not-svg", drawing, FilenameUtils.removeExtension(drawing.getName()) + ".svg");
        }
        ReportFile picture = drawing == null ? null : new ReportFile(drawing, "SVG", Storyboard.SIGNATURE, streams);
        Batch.Sink out = picture == null ? streams::print : picture.otherOutput();
        int threads = Math.min(jobs(jobs), isOn(batch) ? Runtime.getRuntime().availableProcessors() : 1);
        try (var answers = new Batch(printer, threads, out)) {
            for (String name : names) {
                try (Source source = Source.open(name, streams.in(), answers)) {
                    CaseReader cases = reader(name, source);
                    int[] first = cases.first();
                    if (picture != null) {
                        picture.write(printer.svg(first));
                    }
                    OptionalInt exit = answerOtherwise(first, printer, out);
                    if (exit.isPresent()) {
                        return exit.getAsInt();
                    }
                    solve(name, first, cases, answers);
                } catch (BadInputException e) {
                    answers.flush();
                    throw refusal(name, e);
                }
                answers.flush();
            }
            if (isOn(stats)) {
                Batch.Totals totals = answers.totals();
                String millis = String.format(Locale.ROOT, "%.1f", (System.nanoTime() - began) / 1e6);
                streams.tell(say("solve.stats", totals.cases(), totals.nodes(), totals.cuts(), millis));
            }
        }
        return Exit.OK;
    }

    private void refuseNumbers(List<String> inputs) throws BadInputException {
        String numbers = String.join(" ", inputs);
        if (numbers.matches("\\d+[ ,][\\d ,]+") && !new File(inputs.get(0)).exists()) {
            throw new BadInputException("solve.numbers", Shell.echo(numbers) + Shell.self() + " " + puzzle.name());
        }
    }

    void refuseConflicts(List<String> inputs) {
        refuseSeveralCases(svg, inputs);
    }

    final void refuseSeveralCases(OptionSpec option, List<String> inputs) {
        if (option.getValue() != null && hasSeveralCases(inputs)) {
            throw misuse("usage.one-case", option.longestName());
        }
    }

    private boolean hasSeveralCases(List<String> inputs) {
        return isOn(batch) || inputs.size() > 1;
    }

    Game game() throws BadInputException {
        return new Game(puzzle, Map.of(), null);
    }

    /** Lets a subclass take over once the first case is read. If it does, it returns the exit code. */
    OptionalInt answerOtherwise(int[] numbers, Printer printer, Batch.Sink out) throws IOException {
        return OptionalInt.empty();
    }

    /** What to tell the user of an input that could not be read. */
    BadInputException refusal(String input, BadInputException cause) {
        return cause;
    }

    private CaseReader reader(String name, Source source) throws IOException {
        Set<Mode> modes = new HashSet<>();
        if (isOn(batch)) {
            modes.add(Mode.BATCH);
        }
        if (isOn(strict)) {
            modes.add(Mode.STRICT);
        }
        if (!isTyped(name)) {
            return CaseReader.open(source.name(), source, puzzle.format(), Puzzles.formats(), modes);
        }
        modes.add(Mode.INTERACTIVE);
        prompt("input.type-" + puzzle.name(), isOn(batch));
        Reader typed = new InputStreamReader(source, streams.terminals().inEncoding());
        return new CaseReader(source.name(), typed, puzzle.format(), Puzzles.formats(), modes);
    }

    final boolean isTyped(String name) {
        return name.equals(Source.STDIN) && streams.terminals().in();
    }

    final void prompt(String key, boolean needsEnd) {
        streams.tell(say(key)
                + (needsEnd ? " " + say("input.type-end", Platform.WINDOWS ? "Ctrl-Z, Enter" : "Ctrl-D") : ""));
    }

    private void solve(String file, int[] first, CaseReader cases, Batch answers) throws IOException {
        long count = 0;
        for (int[] numbers = first; numbers != null; numbers = cases.next()) {
            answers.add(numbers, file, cases.startLine());
            if (++count % 1024 == 0) {
                streams.progress(() -> say("solve.progress", answers.totals().cases()));
            }
        }
    }
}
