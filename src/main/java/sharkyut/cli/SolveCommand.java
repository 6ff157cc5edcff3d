package sharkyut.cli;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import sharkyut.batch.Batch;
import sharkyut.batch.Style;
import sharkyut.input.BadInputException;
import sharkyut.input.CaseReader;
import sharkyut.input.CaseReader.Mode;
import sharkyut.output.WholeFiles;
import sharkyut.puzzle.Puzzle;

/** {@code sharkyut shark} and {@code sharkyut yut}. */
final class SolveCommand extends Command {
    private final OptionSpec batch = flag("--batch", "Read any number of cases from each input.");
    private final OptionSpec strict = flag("--strict", "Accept only the judge's exact format.");
    private final OptionSpec explain = flag("--explain", "Show the best line step by step.");
    private final OptionSpec json = flag("--json", "Print one JSON object a case.");
    private final OptionSpec svg = option("--svg FILE", File.class, "Draw the best line of one case in FILE.");
    private final OptionSpec stats = flag("--stats", "Report nodes, cuts and time on stderr.");
    private final OptionSpec jobs = jobsOption();
    private final PositionalParamSpec files = PositionalParamSpec.builder()
            .paramLabel("FILE")
            .arity("0..*")
            .type(List.class)
            .auxiliaryTypes(File.class)
            .description("Files to solve in order. With none, or -, read stdin.")
            .build();

    private final Puzzle puzzle;

    SolveCommand(Puzzle puzzle, Streams streams) {
        super(puzzle.name(), puzzle.summary(), puzzle.inputHelp(), streams);
        this.puzzle = puzzle;
        spec.aliases(puzzle.number()).addPositional(files);
    }

    @Override
    int run() throws IOException {
        long began = System.nanoTime();
        List<String> names = files.stringValues().isEmpty() ? List.of(Source.STDIN) : files.stringValues();
        checkPicture(names);
        int threads = Math.min(jobs(jobs), isOn(batch) ? Runtime.getRuntime().availableProcessors() : 1);
        try (var answers =
                new Batch(puzzle, new Style(isOn(json), isOn(explain), isOn(stats)), threads, streams::print)) {
            for (String name : names) {
                solve(name, answers);
            }
            if (isOn(stats)) {
                report(answers.totals(), System.nanoTime() - began);
            }
        }
        return Exit.OK;
    }

    private void checkPicture(List<String> inputs) throws IOException {
        File picture = svg.getValue();
        if (picture == null) {
            return;
        }
        if (isOn(batch) || inputs.size() > 1) {
            throw misuse("--svg draws one case, so it takes one input and no --batch");
        }
        File input = new File(inputs.get(0).equals(Source.STDIN) ? "/dev/stdin" : inputs.get(0));
        if (picture.isFile() && input.isFile() && Files.isSameFile(picture.toPath(), input.toPath())) {
            throw misuse("--svg would overwrite the input");
        }
    }

    private void solve(String name, Batch answers) throws IOException {
        try (Source source = Source.open(name, streams.in(), answers)) {
            CaseReader cases = CaseReader.open(source.name(), source, puzzle.format(), Puzzles.formats(), modes(name));
            int[] first = cases.first();
            File picture = svg.getValue();
            if (picture != null) {
                WholeFiles.replace(picture.toPath(), puzzle.explain(first).svg());
            }
            answers.add(first);
            long count = 1;
            for (int[] numbers = cases.next(); numbers != null; numbers = cases.next()) {
                answers.add(numbers);
                if (++count % 1024 == 0) {
                    streams.progress(() -> answers.totals().cases() + " cases solved" + source.share());
                }
            }
        } catch (BadInputException e) {
            answers.flush();
            throw e;
        }
        answers.flush();
    }

    private Set<Mode> modes(String name) {
        Set<Mode> modes = new HashSet<>();
        if (isOn(batch)) {
            modes.add(Mode.BATCH);
        }
        if (isOn(strict)) {
            modes.add(Mode.STRICT);
        }
        if (name.equals(Source.STDIN) && streams.terminals().in()) {
            modes.add(Mode.INTERACTIVE);
        }
        return modes;
    }

    private void report(Batch.Totals totals, long nanos) {
        streams.tell(String.format(
                Locale.ROOT,
                "cases: %d, nodes visited: %d, branches cut: %d, time: %.1f ms",
                totals.cases(),
                totals.nodes(),
                totals.cuts(),
                nanos / 1e6));
    }
}
