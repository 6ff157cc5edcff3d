package sharkyut.support;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import sharkyut.puzzle.Puzzle;
import sharkyut.puzzle.Rules;
import sharkyut.puzzle.Solver;
import sharkyut.reference.Inputs;
import sharkyut.reference.SharkReference;
import sharkyut.reference.YutReference;
import sharkyut.shark.Shark;
import sharkyut.shark.game.Meal;
import sharkyut.shark.game.SharkRules;
import sharkyut.stress.Rulebook;
import sharkyut.stress.shark.SharkRulebook;
import sharkyut.stress.yut.YutRulebook;
import sharkyut.yut.Yut;
import sharkyut.yut.game.YutRules;

/** A puzzle, with what the tests know about it. */
public enum Subject {
    SHARK(new SharkRulebook(new Shark()), SharkReference::solve, Inputs::board),
    YUT(new YutRulebook(new Yut()), YutReference::solve, Inputs::rolls);

    public final Rulebook rulebook;
    public final Puzzle puzzle;
    public final ToIntFunction<int[]> reference;
    public final Function<Random, int[]> uniform;
    private final ThreadLocal<Solver> solvers;

    Subject(Rulebook rulebook, ToIntFunction<int[]> reference, Function<Random, int[]> uniform) {
        this.rulebook = rulebook;
        puzzle = rulebook.puzzle();
        this.reference = reference;
        this.uniform = uniform;
        solvers = ThreadLocal.withInitial(puzzle::newSolver);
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

    /** The engine's. */
    public int answer(int[] numbers) {
        return solvers.get().solve(numbers).answer();
    }

    /** The model under the mistakes with these names, which commas separate. */
    public Rules assuming(String names) {
        return rulebook.mistakes()
                .under(Stream.of(names.split(","))
                        .filter(name -> !name.isEmpty())
                        .map(name -> rulebook.mistakes().named(name).orElseThrow(() -> new AssertionError(name)))
                        .toList());
    }

    /** The cells or the pieces that the best game chooses, under the mistakes with these names. */
    public List<Integer> choices(String names, int[] numbers) {
        if (assuming(names) instanceof SharkRules shark) {
            return shark.game(numbers).bestLine().stream().map(Meal::cell).toList();
        }
        return ((YutRules) assuming(names))
                .bestGame(numbers, List.of()).turns().stream()
                        .map(turn -> turn.piece() - 1)
                        .toList();
    }

    public List<int[]> sample(long seed, int count) {
        var random = new Random(seed);
        return Stream.generate(() -> uniform.apply(random)).limit(count).toList();
    }
}
