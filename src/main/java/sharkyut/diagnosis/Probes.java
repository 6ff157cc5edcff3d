package sharkyut.diagnosis;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sharkyut.judge.Case;
import sharkyut.output.Message;
import sharkyut.puzzle.Generator;
import sharkyut.puzzle.Puzzle;
import sharkyut.puzzle.Variant;

/** Finds inputs that are worth a run of the user's program. Trying one on a model costs a thousandth as much. */
final class Probes {
    /** So many of so many uniform inputs. */
    record Share(int wrong, int of) {}

    /** Work on the models is limited in nodes and not in seconds, so that a seed repeats a diagnosis. */
    private static final long NODES_A_SEARCH = 4_000_000;

    private static final int MOST_TRIES = 20_000;
    private static final int MOST_COMPARED = 60;
    private static final int MOST_SPLITTING_TRIES = 10_000;

    private final Puzzle puzzle;
    private final List<Case> suite;
    private final Evidence evidence;
    private final Generator generator;

    Probes(Puzzle puzzle, List<Case> suite, Evidence evidence, long seed) {
        this.puzzle = puzzle;
        this.suite = suite;
        this.evidence = evidence;
        generator = new Generator(puzzle, seed);
    }

    Case uniform() {
        return Case.solved(puzzle, "", generator.uniform());
    }

    Case hard() {
        return Case.solved(puzzle, "", generator.hard());
    }

    /**
     * The suite, which is made of rare situations, then random inputs and neighbours of those the program got wrong.
     */
    List<Case> varied(int count) {
        List<Case> cases = new ArrayList<>(
                suite.stream().filter(evidence::isNew).limit(count).toList());
        for (int i = cases.size(); i < count; i++) {
            Case wrong = evidence.wrong().get(i % evidence.wrong().size()).testCase();
            cases.add(i % 8 == 0 ? hard() : i % 8 < 4 ? uniform() : near(i % 2 == 0 ? wrong : near(wrong)));
        }
        return cases.stream().filter(evidence::isNew).toList();
    }

    private Case near(Case other) {
        return Case.solved(puzzle, "", generator.near(other.numbers()));
    }

    /** How many solves by this suspect a search can afford. */
    int affordable(Suspect suspect, int searches) {
        long nodes = suspect.variant()
                .solve(evidence.wrong().get(0).testCase().numbers())
                .nodes();
        return (int) (searches * NODES_A_SEARCH / Math.max(nodes, NODES_A_SEARCH / MOST_TRIES));
    }

    /** The input that is expected to leave the least weight of suspects, if any found tells two of them apart. */
    Optional<Case> splitting(List<Suspect> suspects) {
        int half = MOST_COMPARED / 2;
        List<Suspect> compared = suspects.size() <= MOST_COMPARED
                ? suspects
                : IntStream.range(0, MOST_COMPARED)
                        .mapToObj(i -> suspects.get(i < half ? i : half + (i - half) * (suspects.size() - half) / half))
                        .toList();
        int tries = Math.min(MOST_SPLITTING_TRIES, affordable(suspects.get(0), 3) / compared.size());
        for (int count : new int[] {Math.min(tries, 200), tries / 8, tries}) {
            Optional<Case> best = varied(count).parallelStream()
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
     * New inputs on which a suspect answers neither rightly nor as a simpler one does. They are random if that is
     * enough. A rare mistake never shows at random, so then it walks from input to input among those that show it.
     */
    List<Case> showing(Suspect suspect, Variant simpler, int count) {
        Predicate<Case> shows = probe -> {
            int answer = suspect.answer(probe);
            return answer != probe.answer() && answer != simpler.answer(probe.numbers());
        };
        List<Case> trail = new ArrayList<>(Stream.concat(
                        evidence.wrong().stream().map(Evidence.Answer::testCase),
                        suite.stream().limit(affordable(suspect, 1)))
                .filter(shows)
                .toList());
        Map<String, Case> found = new LinkedHashMap<>();
        int tries = Math.max(affordable(suspect, 1), 4 * count);
        for (int i = 0; i < 2 * tries && found.size() < count; i++) {
            Case probe = i < tries / 2 || trail.isEmpty() ? uniform() : near(trail.get(i / 3 % trail.size()));
            probe = i >= tries / 2 && i % 3 > 0 ? near(i % 3 == 1 ? probe : near(probe)) : probe;
            if (shows.test(probe) && evidence.isNew(probe) && found.put(probe.input(), probe) == null) {
                trail.add(probe);
            }
        }
        return List.copyOf(found.values());
    }

    /** Inputs whose best line lacks a trait and has as many others as can be found. If it is a cause, they pass. */
    List<Case> lacking(Message trait, int count) {
        return IntStream.range(0, 1000)
                .mapToObj(i -> i % 2 == 0 ? hard() : uniform())
                .filter(evidence::isNew)
                .map(probe -> Map.entry(probe, puzzle.explain(probe.numbers()).traits()))
                .filter(game -> !game.getValue().contains(trait))
                .sorted(Comparator.comparingInt(game -> -game.getValue().size()))
                .limit(count)
                .map(Map.Entry::getKey)
                .toList();
    }

    /** It samples until the share is roughly known. */
    Share share(Suspect suspect) {
        int most = Math.max(affordable(suspect, 1), 20);
        int wrong = 0;
        int tried = 0;
        for (; tried < most && wrong < 100; tried++) {
            Case probe = uniform();
            wrong += suspect.answer(probe) == probe.answer() ? 0 : 1;
        }
        return new Share(wrong, tried);
    }

    /** Wanted inputs whose best line is shorter than a failing one's, by length. Some are its neighbours. */
    Collection<List<Case>> shorterThan(Case failing, Predicate<Case> wanted) {
        Map<Integer, List<Case>> byLength = new TreeMap<>();
        int length = length(failing);
        boolean varies = suite.stream().anyMatch(other -> length(other) < length);
        for (int i = 0; i < 5000 && varies; i++) {
            Case probe = i % 2 == 0 ? uniform() : near(near(failing));
            if (wanted.test(probe) && evidence.isNew(probe) && length(probe) < length) {
                byLength.computeIfAbsent(length(probe), unseen -> new ArrayList<>())
                        .add(probe);
            }
        }
        return byLength.values();
    }

    private int length(Case testCase) {
        return puzzle.explain(testCase.numbers()).length();
    }
}
