package sharkyut.cli;

import static sharkyut.output.Message.message;
import static sharkyut.output.Message.say;

import java.io.File;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.io.FilenameUtils;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import sharkyut.batch.Batch;
import sharkyut.batch.Game;
import sharkyut.batch.Style;
import sharkyut.finding.Comparison;
import sharkyut.input.BadInputException;
import sharkyut.input.CaseReader;
import sharkyut.input.CaseReader.Mode;
import sharkyut.judge.language.SourceFile;
import sharkyut.mistake.Mistake;
import sharkyut.output.Printable;
import sharkyut.output.Storyboard;
import sharkyut.puzzle.Puzzle;
import sharkyut.rulebook.Rulebook;
import sharkyut.stress.watch.DebugOutput;
import sharkyut.system.Platform;
import sharkyut.system.Shell;

/** {@code sharkyut shark} and {@code sharkyut yut}. */
final class SolveCommand extends Subcommand {
    private static final String OTHER_PICTURES = "(?is).*\\.(png|jpe?g|gif|bmp|webp|tiff?|heic|avif|ico|pdf|eps)";

    private final OptionSpec batch = flag("--batch");
    private final OptionSpec strict = flag("--strict");
    private final OptionSpec explain = flag("--explain");
    private final OptionSpec moves = flag("--moves");
    private final OptionSpec json = flag("--json");
    private final OptionSpec svg = option("--svg FILE", File.class);
    private final OptionSpec assume = option("--assume NAME[,NAME]", String.class);
    private final OptionSpec compare = option("--compare FILE", File.class);
    private final OptionSpec stats = flag("--stats");
    private final OptionSpec jobs = jobsOption();
    private final PositionalParamSpec files = positional("FILE", "0..*", "0..*", File.class);

    private final Rulebook rulebook;
    private final Puzzle puzzle;

    SolveCommand(Rulebook rulebook, Streams streams) {
        super(rulebook.puzzle().name(), streams);
        this.rulebook = rulebook;
        puzzle = rulebook.puzzle();
        spec.aliases(puzzle.format().number(), puzzle.koreanName());
    }

    @Override
    int run() throws IOException {
        long began = System.nanoTime();
        List<String> names = files.stringValues().isEmpty() ? List.of(Source.STDIN) : files.stringValues();
        refuseConflicts(names);
        refuseNumbers(names);
        var game = new Game(rulebook, assumed());
        var style = new Style(isOn(json), isOn(explain) || isOn(moves), isOn(moves), isOn(stats));
        File drawing = svg.getValue();
        if (drawing != null && drawing.getName().matches(OTHER_PICTURES)) {
            throw new BadInputException(
                    "file.not-svg", drawing, FilenameUtils.removeExtension(drawing.getName()) + ".svg");
        }
        ReportFile picture = drawing == null ? null : new ReportFile(drawing, "SVG", Storyboard.SIGNATURE, streams);
        Batch.Sink out = picture == null ? streams::print : picture.otherOutput();
        int threads = Math.min(jobs(jobs), isOn(batch) ? Runtime.getRuntime().availableProcessors() : 1);
        try (var answers = new Batch(game, style, threads, out)) {
            for (String name : names) {
                try (Source source = Source.open(name, streams.in(), answers)) {
                    CaseReader cases = reader(name, source);
                    int[] first = cases.first();
                    if (picture != null) {
                        picture.write(game.svg(first));
                    }
                    if (compare.getValue() != null) {
                        return compare(first, style, answers, out);
                    }
                    solve(first, cases, answers);
                } catch (BadInputException e) {
                    answers.flush();
                    throw SourceFile.languageOf(name).isPresent()
                            ? new BadInputException(
                                    "solve.source",
                                    name,
                                    Shell.self() + " " + Shell.line(List.of("stress", puzzle.name(), name)))
                            : e;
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

    private void refuseConflicts(List<String> inputs) {
        for (OptionSpec option : List.of(svg, compare)) {
            if (option.getValue() != null && (isOn(batch) || inputs.size() > 1)) {
                throw misuse("usage.one-case", option.longestName());
            }
        }
        if (compare.getValue() != null && assume.getValue() != null) {
            throw misuse("usage.conflict", "--compare", "--assume");
        }
        if (compare.stringValues().contains(Source.STDIN) && inputs.contains(Source.STDIN)) {
            throw misuse("usage.two-stdins");
        }
        if (svg.stringValues().contains("-") && isOn(json)) {
            throw misuse("usage.conflict", "--svg -", "--json");
        }
    }

    private List<Mistake> assumed() throws BadInputException {
        String names = assume.getValue();
        if (names == null) {
            return List.of();
        }
        List<Mistake> mistakes = new ArrayList<>();
        for (String name : names.split(",", -1)) {
            mistakes.add(rulebook.mistakes()
                    .named(name.strip())
                    .orElseThrow(() -> new BadInputException(
                            message(
                                    "solve.unknown-mistake",
                                    Printable.quote(name),
                                    puzzle.name(),
                                    String.join(", ", rulebook.mistakes().nearest(name))),
                            rulebook.mistakes().forms())));
        }
        Optional<List<Mistake>> clash = rulebook.mistakes().contradiction(mistakes);
        if (clash.isPresent()) {
            throw new BadInputException(
                    "solve.contradiction", clash.get().get(0), clash.get().get(1));
        }
        return mistakes;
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

    private boolean isTyped(String name) {
        return name.equals(Source.STDIN) && streams.terminals().in();
    }

    private void prompt(String key, boolean needsEnd) {
        streams.tell(say(key)
                + (needsEnd ? " " + say("input.type-end", Platform.WINDOWS ? "Ctrl-Z, Enter" : "Ctrl-D") : ""));
    }

    private void solve(int[] first, CaseReader cases, Batch answers) throws IOException {
        long count = 0;
        for (int[] numbers = first; numbers != null; numbers = cases.next()) {
            answers.add(numbers);
            if (++count % 1024 == 0) {
                streams.progress(() -> say("solve.progress", answers.totals().cases()));
            }
        }
    }

    private int compare(int[] numbers, Style style, Batch answers, Batch.Sink out) throws IOException {
        String name = compare.stringValues().get(0);
        if (isTyped(name)) {
            prompt("input.type-debug", true);
        }
        try (Source printed = Source.open(name, streams.in(), answers)) {
            Comparison comparison = DebugOutput.compare(rulebook, numbers, printed);
            if (comparison.read() == 0) {
                throw new BadInputException(
                        message(puzzle.name() + ".compare.none", printed.name()),
                        comparison.text() + DebugOutput.advice(puzzle, SourceFile.LANGUAGES));
            }
            var text = new StringBuilder();
            style.print(
                    new Game(rulebook, List.of()), numbers, puzzle.newSolver().solve(numbers), comparison, text);
            out.print(text.toString());
            return comparison.broken() != null ? Exit.CASE_FAILED : Exit.OK;
        }
    }
}
