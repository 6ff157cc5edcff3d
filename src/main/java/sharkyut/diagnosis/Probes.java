package sharkyut.diagnosis;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import sharkyut.judge.Case;
import sharkyut.mistake.Edit;
import sharkyut.puzzle.Generator;
import sharkyut.rulebook.Rulebook;

/** Finds inputs that are worth a run of the user's program. Trying one on a model costs a thousandth as much. */
record Probes(Rulebook rulebook, List<Case> suite, Session session, Generator generator) {
    /** In nodes, for one look through inputs. More would find those for a rarer mistake, and slow every round. */
    private static final long WORK_A_LOOK = 2_000_000;

    /** An input is chosen from so many, to split so many suspects. More would save a run, and cost more in solving. */
    private static final int MOST_COMPARED = 30;

    /** New inputs without end: neighbours of the seeds, and between them random ones and plain ones. */
    Stream<Case> around(List<Case> seeds) {
        Supplier<int[]> neighbour = () -> generator.near(
                generator.near(generator.oneOf(seeds.isEmpty() ? suite : seeds).numbers()));
        List<Supplier<int[]>> sources = List.of(neighbour, generator::uniform, neighbour, generator::plain);
        return Stream.iterate(0, i -> (i + 1) % sources.size())
                .map(i -> Case.solved(rulebook.puzzle(), "", sources.get(i).get()))
                .filter(session::isNew);
    }

    /** The suite, which is made of rare situations, and then others, as many as this suspect can afford to solve. */
    private Stream<Case> look(List<Case> seeds, Suspect suspect, int solvesEach) {
        return Stream.concat(suite.stream().filter(session::isNew), around(seeds))
                .limit(Math.max(suite.size(), WORK_A_LOOK / solvesEach / suspect.cost(suite.get(0))));
    }

    /** The input that leaves the smallest groups of suspects, if any found tells two of them apart. */
    Optional<Case> splitting(List<Suspect> suspects, List<Case> seeds) {
        List<Suspect> compared = suspects.subList(0, Math.min(suspects.size(), MOST_COMPARED));
        return look(seeds, compared.get(0), compared.size() + 2)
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

    /** New inputs on which a suspect is wrong, and would answer otherwise without an edit. Each find is a seed too. */
    List<Case> needing(Suspect suspect, Edit edit, List<Case> wrong, int count) {
        Suspect rest = suspect.without(edit);
        Predicate<Case> needs = probe -> {
            int answer = suspect.answer(probe);
            return answer != probe.answer() && answer != rest.answer(probe);
        };
        List<Case> seeds = new ArrayList<>(wrong.stream().filter(needs).toList());
        Set<String> found = new HashSet<>();
        return look(seeds, suspect, 1)
                .filter(probe -> needs.test(probe) && found.add(probe.input()) && seeds.add(probe))
                .limit(count)
                .toList();
    }
}
