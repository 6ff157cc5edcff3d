package sharkyut.diagnosis;

import static java.util.Comparator.comparingDouble;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import sharkyut.judge.Case;
import sharkyut.puzzle.Generator;
import sharkyut.puzzle.Mistake;
import sharkyut.puzzle.Puzzle;

/** Chooses the inputs worth a run of the user's program. Trying one on a model costs a thousandth as much. */
final class Probes {
    private static final int TRIES = 5000;

    private final Puzzle puzzle;
    private final Generator generator;

    Probes(Puzzle puzzle, long seed) {
        this.puzzle = puzzle;
        generator = new Generator(puzzle, seed);
    }

    /** Next is always the case that exposes most, where a mistake counts half as much each time it has been exposed. */
    static List<Case> mostRevealingFirst(List<Case> suite, List<Mistake> mistakes) {
        Map<Case, List<Mistake>> exposes = new LinkedHashMap<>();
        for (Case testCase : suite) {
            exposes.put(testCase, mistakes.stream().filter(testCase::exposes).toList());
        }
        Map<Mistake, Integer> times = new HashMap<>();
        List<Case> ordered = new ArrayList<>();
        while (!exposes.isEmpty()) {
            var best = Collections.max(
                    exposes.entrySet(),
                    comparingDouble(entry -> entry.getValue().stream()
                            .mapToDouble(mistake -> Math.scalb(1.0, -times.getOrDefault(mistake, 0)))
                            .sum()));
            best.getValue().forEach(mistake -> times.merge(mistake, 1, Integer::sum));
            ordered.add(best.getKey());
            exposes.remove(best.getKey());
        }
        return ordered;
    }

    /**
     * Cases whose best line is shorter than a failing one's, shortest first, the runs shared out among the lengths.
     * Some are its neighbours and some are new; those on which a candidate is wrong lead each length.
     */
    List<Case> shorterThan(Case failing, List<Mistake> candidates, int runs) {
        int length = puzzle.explain(failing.numbers()).length();
        if (length == puzzle.shortestGame()) {
            return List.of();
        }
        Map<Integer, Map<String, Case>> byLength = new TreeMap<>();
        for (int i = 0; i < TRIES; i++) {
            int[] numbers = i % 2 == 0 ? generator.uniform() : generator.near(generator.near(failing.numbers()));
            int steps = puzzle.explain(numbers).length();
            if (steps < length) {
                Case shorter = Case.solved(puzzle, "", numbers);
                byLength.computeIfAbsent(steps, unseen -> new LinkedHashMap<>()).put(shorter.input(), shorter);
            }
        }
        List<Case> chosen = new ArrayList<>();
        for (Map<String, Case> cases : byLength.values()) {
            Stream<Case> likely = candidates.stream()
                    .flatMap(candidate -> cases.values().stream()
                            .filter(testCase -> testCase.exposes(candidate))
                            .limit(1));
            chosen.addAll(Stream.concat(likely, cases.values().stream())
                    .distinct()
                    .limit(runs / byLength.size())
                    .toList());
        }
        return chosen;
    }

    /** New cases on which a mistake is wrong: random ones and then, for a rare mistake, neighbours of known ones. */
    List<Case> wrongUnder(Mistake mistake, List<Case> suite, int count) {
        List<Case> wrong = new ArrayList<>(
                suite.stream().filter(testCase -> testCase.exposes(mistake)).toList());
        int known = wrong.size();
        for (int i = 0; i < 2 * TRIES && wrong.size() < known + count; i++) {
            boolean random = i < TRIES || wrong.isEmpty();
            Case probe = Case.solved(
                    puzzle,
                    "",
                    random
                            ? generator.uniform()
                            : generator.near(wrong.get(i % wrong.size()).numbers()));
            if (probe.exposes(mistake) && wrong.stream().map(Case::input).noneMatch(probe.input()::equals)) {
                wrong.add(probe);
            }
        }
        return wrong.subList(known, wrong.size());
    }
}
