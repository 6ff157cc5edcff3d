package sharkyut.stress.naming;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sharkyut.judge.Case;
import sharkyut.puzzle.Generator;
import sharkyut.puzzle.Puzzle;

/** Finds inputs that are worth a run of the user's program, by solving many under the suspected mistakes. */
public record Probes(Puzzle puzzle, List<Case> suite, Predicate<Case> isNew, Generator generator) {
    /** One look for inputs may take this many nodes. More would serve a rarer mistake, but slow every round. */
    private static final long WORK_A_LOOK = 2_000_000;

    /** An input is chosen as the best of this many, each tried on this many suspects. More would be slow to solve. */
    private static final int MOST_COMPARED = 30;

    /** Draws a new input: by turns one near a seed case, a random one, another near one, and one of few values. */
    private Case draw(int count, List<Case> seeds) {
        while (true) {
            int[] numbers = switch (count % 4) {
                case 1 -> generator.uniform();
                case 3 -> generator.plain();
                default ->
                    generator.near(generator.near(
                            generator.oneOf(seeds.isEmpty() ? suite : seeds).numbers()));
            };
            Case probe = Case.solved(puzzle, "", numbers);
            if (isNew.test(probe)) {
                return probe;
            }
        }
    }

    /** Draws inputs around some seed cases, all before any is run, so that the number of jobs cannot change them. */
    public List<Case> around(List<Case> seeds, int count) {
        return IntStream.range(0, count).mapToObj(next -> draw(next, seeds)).toList();
    }

    /**
     * The inputs that one look can afford, if each is solved this many times at the suspect's cost. The built-in cases
     * are made of rare situations, so it begins with those that have not been run.
     */
    private Stream<Case> look(Suspect suspect, int solvesEach, List<Case> seeds) {
        List<Case> unseen = suite.stream().filter(isNew).toList();
        int affordable = (int) Math.max(suite.size(), WORK_A_LOOK / solvesEach / suspect.cost(suite.get(0)));
        return IntStream.range(0, affordable).mapToObj(i -> i < unseen.size() ? unseen.get(i) : draw(i, seeds));
    }

    /** Finds the input on which the suspects give most different answers, if any tells two of them apart. */
    public Optional<Case> splitting(List<Suspect> suspects, List<Case> seeds) {
        List<Suspect> compared = suspects.subList(0, Math.min(suspects.size(), MOST_COMPARED));
        Function<Case, IntStream> answers = probe -> compared.stream().mapToInt(suspect -> suspect.answer(probe));
        return look(compared.get(0), compared.size() + 2, seeds)
                .map(probe -> Map.entry(probe, answers.apply(probe).distinct().count()))
                .filter(split -> split.getValue() > 1)
                .limit(MOST_COMPARED)
                .max(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey);
    }

    /** Finds new inputs on which a suspect is wrong, and would answer otherwise without this one of its mistakes. */
    public List<Case> needing(Suspect suspect, Mistake mistake, List<Case> wrong, int count) {
        Suspect rest = suspect.without(mistake);
        Predicate<Case> needs = probe -> {
            int answer = suspect.answer(probe);
            return answer != probe.answer() && answer != rest.answer(probe);
        };
        List<Case> seeds = new ArrayList<>(wrong.stream().filter(needs).toList());
        Map<String, Case> found = new LinkedHashMap<>();
        Iterator<Case> probes = look(suspect, 1, seeds).iterator();
        while (found.size() < count && probes.hasNext()) {
            Case probe = probes.next();
            if (needs.test(probe) && !found.containsKey(probe.input())) {
                found.put(probe.input(), probe);
                seeds.add(probe);
            }
        }
        return List.copyOf(found.values());
    }
}
