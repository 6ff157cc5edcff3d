package sharkyut.suite;

import static sharkyut.reference.YutTable.HALVES;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sharkyut.puzzle.Generator;
import sharkyut.puzzle.Solver;
import sharkyut.reference.YutRules;
import sharkyut.reference.YutTable;

/** Finds inputs that serve a goal: by sampling if that is enough, and otherwise by search. */
final class Witnesses {
    /**
     * Some of a goal's inputs, and their share of all. For a rare fault in the yut tables there are the ranks of every
     * one, so finding none proves that there is none.
     */
    record Found(Goal goal, double share, List<int[]> examples, int[] ranks) {
        boolean hasRank(int rank) {
            return Arrays.binarySearch(ranks, rank) >= 0;
        }
    }

    private static final int EXAMPLES = 60;
    private static final int SAMPLES = 3000;
    private static final int CLIMBS = 100;
    private static final int STEPS_A_CLIMB = 20_000;
    private static final int KEPT_A_CLIMB = 500;

    private final List<int[]> samples;
    private final List<int[]> extremes = new ArrayList<>();
    private final int[][] yutAnswers = YutTable.answers(new YutRules());

    Witnesses(Subject subject, Generator generator) {
        samples = Stream.generate(generator::uniform).limit(SAMPLES).toList();
        int uniform = subject == Subject.SHARK ? 20_000 : 500; // most shark boards take no time to solve
        for (int i = 0; i < CLIMBS; i++) {
            climb(subject.puzzle.newSolver(), generator);
            Stream.generate(generator::uniform).limit(uniform).forEach(extremes::add);
        }
    }

    /** Faults of depth and of pruning show only in games that score nearly all there is, so walk up to those. */
    private void climb(Solver solver, Generator generator) {
        int[] current = generator.uniform();
        int height = 0;
        for (int step = 0; step < STEPS_A_CLIMB; step++) {
            int[] next = generator.near(current);
            int answer = solver.solve(next).answer();
            if (answer >= height) {
                current = next;
                height = answer;
            }
            if (step % (STEPS_A_CLIMB / KEPT_A_CLIMB) == 0) {
                extremes.add(current);
            }
        }
    }

    Found of(Goal goal) {
        List<int[]> sampled =
                samples.stream().filter(goal::isServedBy).limit(EXAMPLES).toList();
        if (sampled.size() == EXAMPLES) {
            return new Found(goal, EXAMPLES / (samples.indexOf(sampled.get(EXAMPLES - 1)) + 1.0), sampled, new int[0]);
        }
        if (goal.first().tables() != null && goal.second().tables() != null) {
            int[] ranks = ranksOnWhichWrong(goal.first().tables());
            List<int[]> first =
                    Arrays.stream(ranks).limit(1).mapToObj(YutTable::input).toList();
            return new Found(goal, (double) ranks.length / YutTable.INPUTS, first, ranks);
        }
        Stream<int[]> searched = extremes.stream().filter(goal::isServedBy);
        return new Found(
                goal,
                (sampled.size() + 0.1) / SAMPLES,
                Stream.concat(sampled.stream(), searched).limit(EXAMPLES).toList(),
                new int[0]);
    }

    private int[] ranksOnWhichWrong(YutRules faulty) {
        int[][] answers = YutTable.answers(faulty);
        return IntStream.range(0, YutTable.INPUTS)
                .filter(rank -> answers[rank / HALVES][rank % HALVES] != yutAnswers[rank / HALVES][rank % HALVES])
                .toArray();
    }
}
