package sharkyut.diagnosis;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sharkyut.judge.Case;
import sharkyut.puzzle.Generator;
import sharkyut.puzzle.Puzzle;

/** Finds inputs that are worth a run of the user's program. Trying one on a model costs a thousandth as much. */
final class Probes {

    /** In nodes, for one look through inputs. Work is not limited in seconds, so that a seed repeats a diagnosis. */
    private static final long WORK_A_LOOK = 4_000_000;

    private static final int MOST_TRIES = 20_000;
    private static final int MOST_COMPARED = 40;
    private static final int LARGEST_POOL = 400;

    private final Puzzle puzzle;

    private final List<Case> suite;
    private final Session session;
    private final Generator generator;

    Probes(Plan plan, List<Case> suite, Session session) {
        puzzle = plan.puzzle();

        this.suite = suite;
        this.session = session;
        generator = new Generator(puzzle, plan.seed() + 1);
    }

    Case uniform() {
        return Case.solved(puzzle, "", generator.uniform());
    }

    private Case hard() {
        return Case.solved(puzzle, "", generator.hard());
    }

    private Case plain() {
        return Case.solved(puzzle, "", generator.plain());
    }

    private Case neighbourOf(Case other) {
        return Case.solved(puzzle, "", generator.near(other.numbers()));
    }

    /** One of these, changed in a place or two. */
    private Case neighbourOfAny(List<Case> others) {
        return neighbourOf(neighbourOf(generator.oneOf(others)));
    }

    /** New inputs, from each source by turns. */
    private List<Case> from(List<Supplier<Case>> sources, int count) {
        Set<String> inputs = new HashSet<>();
        return IntStream.range(0, count)
                .mapToObj(i -> sources.get(i % sources.size()).get())
                .filter(probe -> session.isNew(probe) && inputs.add(probe.input()))
                .toList();
    }

    List<Case> mixed(int count) {
        return from(List.of(this::hard, this::uniform), count);
    }

    List<Case> around(List<Answer> answers, int count) {
        Supplier<Case> neighbour = answers.isEmpty()
                ? this::uniform
                : () -> neighbourOf(generator.oneOf(answers).testCase());
        return from(List.of(neighbour, this::plain, neighbour, this::uniform), count);
    }

    /**
     * The suite, which is made of rare situations, then random inputs and neighbours of those the program got wrong.
     */
    private List<Case> varied(List<Answer> answers, int count) {
        List<Case> wrong = wrong(answers).toList();
        List<Case> rare = suite.stream().filter(session::isNew).limit(count).toList();
        List<Supplier<Case>> sources =
                List.of(this::uniform, () -> neighbourOfAny(wrong), this::plain, () -> neighbourOfAny(suite));
        return Stream.concat(rare.stream(), from(sources, count - rare.size()).stream())
                .toList();
    }

    private static Stream<Case> wrong(List<Answer> answers) {
        return answers.stream().filter(Answer::isWrong).map(Answer::testCase);
    }

    /** How many solves by this suspect one look can afford. */
    private int affordable(Suspect suspect) {
        return (int) Math.min(MOST_TRIES, WORK_A_LOOK / suspect.cost(suite.get(0)));
    }

    /** Inputs among which to look for those that expose so many rivals. */
    List<Case> pool(Suspect lead, int rivals, List<Answer> answers) {
        return varied(answers, Math.min(LARGEST_POOL, 8 * affordable(lead) / (rivals + 1)));
    }

    /** The input that is expected to leave the least weight of suspects, if any found tells two of them apart. */
    Optional<Case> splitting(List<Suspect> suspects, List<Answer> answers) {
        List<Suspect> compared = suspects.subList(0, Math.min(suspects.size(), MOST_COMPARED));
        int tries = 2 * affordable(suspects.get(0)) / Math.max(compared.size(), 8);
        for (int count : new int[] {Math.min(tries, 150), tries}) {
            Optional<Case> best = varied(answers, count).parallelStream()
                    .map(probe -> Map.entry(probe, weightsByAnswer(compared, probe)))
                    .filter(split -> split.getValue().size() > 1)
                    .min(Comparator.comparingDouble(split ->
                            split.getValue().stream().mapToDouble(w -> w * w).sum()))
                    .map(Map.Entry::getKey);
            if (best.isPresent()) {
                return best;
            }
        }
        return Optional.empty();
    }

    private static Collection<Double> weightsByAnswer(List<Suspect> suspects, Case probe) {
        Map<Integer, Double> weights = new HashMap<>();
        suspects.forEach(suspect -> weights.merge(suspect.answer(probe), suspect.weight(), Double::sum));
        return weights.values();
    }

    /**
     * New inputs on which a suspect answers neither rightly nor as any of the others does. They are random if that is
     * enough. A rare mistake never shows at random, so then it walks from input to input among those that show it.
     */
    List<Case> showing(Suspect suspect, List<Suspect> others, List<Answer> answers, int count) {
        Predicate<Case> shows = probe -> {
            int answer = suspect.answer(probe);
            return answer != probe.answer() && others.stream().noneMatch(other -> other.answer(probe) == answer);
        };
        int tries = Math.max(affordable(suspect), 4 * count);
        List<Case> trail =
                new ArrayList<>(Stream.concat(wrong(answers), suite.stream().limit(tries))
                        .filter(shows)
                        .toList());
        Map<String, Case> found = new LinkedHashMap<>();
        for (int i = 0; i < tries && found.size() < count; i++) {
            Case probe = i < tries / 4 || trail.isEmpty() ? uniform() : neighbourOfAny(trail);
            if (session.isNew(probe) && shows.test(probe) && found.put(probe.input(), probe) == null) {
                trail.add(probe);
            }
        }
        return List.copyOf(found.values());
    }
}
