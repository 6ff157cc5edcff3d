package sharkyut.stress.naming;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import sharkyut.judge.Case;
import sharkyut.puzzle.Generator;
import sharkyut.puzzle.Puzzle;

/** Finds inputs that are worth a run of the user's program. Trying one on a model costs a thousandth as much. */
public record Probes(Puzzle puzzle, List<Case> suite, Predicate<Case> isNew, Generator generator) {
    /** In nodes, for one look through inputs. More would find those for a rarer mistake, and slow every round. */
    private static final long WORK_A_LOOK = 2_000_000;

    /** An input is chosen from so many, to split so many suspects. More would save a run, and cost more in solving. */
    private static final int MOST_COMPARED = 30;

    /** A new input: by turns a neighbour of a seed, a random one, another neighbour, and a plain one. */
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

    /** All are drawn before any is run, so that the number of runs at once has no say in them. */
    public List<Case> around(List<Case> seeds, int count) {
        return IntStream.range(0, count).mapToObj(next -> draw(next, seeds)).toList();
    }

    /** The cases of the suite that have not been run. It is made of rare situations, so a look begins with it. */
    private List<Case> unseen() {
        return suite.stream().filter(isNew).toList();
    }

    /** How many inputs a look may take in, if this suspect solves each so many times. */
    private int affordable(Suspect suspect, int solvesEach) {
        return (int) Math.max(suite.size(), WORK_A_LOOK / solvesEach / suspect.cost(suite.get(0)));
    }

    /** The input that leaves the smallest groups of suspects, if any found tells two of them apart. */
    public Optional<Case> splitting(List<Suspect> suspects, List<Case> seeds) {
        List<Suspect> compared = suspects.subList(0, Math.min(suspects.size(), MOST_COMPARED));
        List<Case> unseen = unseen();
        return IntStream.range(0, affordable(compared.get(0), compared.size() + 2))
                .mapToObj(next -> next < unseen.size() ? unseen.get(next) : draw(next, seeds))
                .map(probe -> Map.entry(
                        probe,
                        compared.stream()
                                .map(suspect -> suspect.answer(probe))
                                .distinct()
                                .count()))
                .filter(split -> split.getValue() > 1)
                .limit(MOST_COMPARED)
                .max(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey);
    }

    /** New inputs on which a suspect is wrong, and would answer otherwise without a mistake. Each find is a seed too. */
    public List<Case> needing(Suspect suspect, Mistake mistake, List<Case> wrong, int count) {
        Suspect rest = suspect.without(mistake);
        Predicate<Case> needs = probe -> {
            int answer = suspect.answer(probe);
            return answer != probe.answer() && answer != rest.answer(probe);
        };
        List<Case> seeds = new ArrayList<>(wrong.stream().filter(needs).toList());
        List<Case> unseen = unseen();
        Map<String, Case> found = new LinkedHashMap<>();
        int most = affordable(suspect, 1);
        for (int next = 0; next < most && found.size() < count; next++) {
            Case probe = next < unseen.size() ? unseen.get(next) : draw(next, seeds);
            if (needs.test(probe) && !found.containsKey(probe.input())) {
                found.put(probe.input(), probe);
                seeds.add(probe);
            }
        }
        return List.copyOf(found.values());
    }
}
