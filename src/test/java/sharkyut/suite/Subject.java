package sharkyut.suite;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import sharkyut.puzzle.Puzzle;
import sharkyut.puzzle.Rules;
import sharkyut.puzzle.Solver;
import sharkyut.reference.Inputs;
import sharkyut.reference.SharkReference;
import sharkyut.reference.YutReference;
import sharkyut.reference.YutRules;
import sharkyut.shark.Shark;
import sharkyut.shark.mistakes.SharkMistake;
import sharkyut.shark.mistakes.SharkModel;
import sharkyut.yut.Yut;
import sharkyut.yut.mistakes.YutMistake;
import sharkyut.yut.mistakes.YutModel;

/** A puzzle, with what the tests know about it. */
public enum Subject {
    SHARK(
            new Shark(),
            SharkReference::solve,
            Inputs::board,
            SharkMutants::all,
            (a, b) -> new SharkModel(Set.of(SharkMistake.values()[a], SharkMistake.values()[b]))),
    YUT(
            new Yut(),
            YutReference::solve,
            Inputs::rolls,
            YutMutants::all,
            (a, b) -> new YutModel(Set.of(YutMistake.values()[a], YutMistake.values()[b])));

    public final Puzzle puzzle;
    public final ToIntFunction<int[]> reference;
    public final Function<Random, int[]> uniform;
    private final Supplier<List<Mutant>> unlisted;
    private final BiFunction<Integer, Integer, Rules> pair;

    Subject(
            Puzzle puzzle,
            ToIntFunction<int[]> reference,
            Function<Random, int[]> uniform,
            Supplier<List<Mutant>> unlisted,
            BiFunction<Integer, Integer, Rules> pair) {
        this.puzzle = puzzle;
        this.reference = reference;
        this.uniform = uniform;
        this.unlisted = unlisted;
        this.pair = pair;
    }

    public Path folder() {
        return Path.of("testdata", puzzle.name());
    }

    /** The inputs in the folder, by file. */
    public Map<Path, int[]> testdata() throws IOException {
        Map<Path, int[]> inputs = new TreeMap<>();
        try (var files = Files.newDirectoryStream(folder(), "*.in")) {
            for (Path file : files) {
                inputs.put(file, Inputs.parse(Files.readString(file)));
            }
        }
        return inputs;
    }

    public static Path answerFile(Path input) {
        return Path.of(input.toString().replaceAll("in$", "out"));
    }

    /** The file that names the goals for which the suite's builder found no input. */
    public Path unreachableGoals() {
        return Path.of("src/test/resources/unreachable", puzzle.name() + ".txt");
    }

    public Mutant engine() {
        ThreadLocal<Solver> solvers = ThreadLocal.withInitial(puzzle::newSolver);
        return new Mutant(
                "engine", numbers -> solvers.get().solve(numbers).answer(), this == YUT ? new YutRules() : null);
    }

    /** The mistakes that stress can name. */
    public List<Mutant> listed() {
        return puzzle.mistakes().stream()
                .map(mistake -> new Mutant(mistake.id(), mistake.model()::answer, null))
                .toList();
    }

    public List<Mutant> unlisted() {
        return unlisted.get();
    }

    /** Every two listed mistakes at once, named "A+B". */
    public List<Mutant> pairs() {
        List<Mutant> pairs = new ArrayList<>();
        List<String> ids = listed().stream().map(Mutant::name).distinct().toList();
        for (int a = 0; a < ids.size(); a++) {
            for (int b = a + 1; b < ids.size(); b++) {
                pairs.add(new Mutant(ids.get(a) + "+" + ids.get(b), pair.apply(a, b)::answer, null));
            }
        }
        return pairs;
    }
}
