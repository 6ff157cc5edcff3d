package sharkyut.tools;

import java.io.IOException;
import java.util.List;
import java.util.Random;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import sharkyut.puzzle.Generator;
import sharkyut.puzzle.Solution;
import sharkyut.reference.Inputs;
import sharkyut.reference.SharkReference;
import sharkyut.support.Subject;
import sharkyut.yut.YutPruning;

/** What each pruning rule saves, as counts, which are the same on every machine. */
public final class PruningBenchmark {
    private PruningBenchmark() {}

    public static void main(String[] args) throws IOException {
        var random = new Random(1);
        List<int[]> games =
                Stream.generate(() -> Inputs.rolls(random)).limit(2000).toList();
        System.out.println("yut, uniform: mean nodes as each rule is added");
        for (var rules : YutPruning.Rules.values()) {
            print(rules.name(), games, rolls -> YutPruning.nodes(rules, rolls));
        }
        print(
                "the engine",
                games,
                rolls -> Subject.YUT.puzzle.newSolver().solve(rolls).nodes());

        shark(
                "uniform",
                Stream.generate(() -> Inputs.board(random)).limit(100_000).toList());
        shark(
                "hard",
                Stream.generate(new Generator(Subject.SHARK.puzzle, 1)::uniform)
                        .filter(Subject.SHARK.puzzle::isHard)
                        .limit(10_000)
                        .toList());
        shark("bundled", List.copyOf(Subject.SHARK.testdata().values()));
    }

    private static void shark(String kind, List<int[]> boards) {
        System.out.println("shark, " + kind + ": means");
        print(
                "meals, with no pruning",
                boards,
                board -> SharkReference.firstMeal(board).nodes());
        print("meals, with the bound", boards, board -> solve(board).nodes());
        print(
                "of those, not cut before the fish move",
                boards,
                board -> solve(board).nodes() - solve(board).cuts());
    }

    private static Solution solve(int[] board) {
        return Subject.SHARK.puzzle.newSolver().solve(board);
    }

    private static void print(String label, List<int[]> cases, ToLongFunction<int[]> count) {
        System.out.printf(
                "%12.2f  %s%n",
                cases.parallelStream().mapToLong(count).average().orElseThrow(), label);
    }
}
