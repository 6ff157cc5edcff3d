package sharkyut.suite;

import static java.util.Comparator.comparingDouble;
import static java.util.Comparator.comparingInt;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import sharkyut.puzzle.Generator;
import sharkyut.reference.YutTable;
import sharkyut.suite.Witnesses.Found;

/** Adds few cases that meet many goals. Each is built for the rarest goal still open, and serves others too. */
public final class Cover {
    private static final int SHORTLIST = 20;

    private final Subject subject;
    private final List<int[]> fixed;
    private final Witnesses witnesses;
    private final Map<String, int[]> added = new LinkedHashMap<>();
    private final List<String> showcases = new ArrayList<>();
    private final List<Goal> reachable = new ArrayList<>();
    private final List<Goal> unreachable = new ArrayList<>();

    public Cover(Subject subject, List<int[]> fixed) {
        this.subject = subject;
        this.fixed = fixed;
        witnesses = new Witnesses(subject, new Generator(subject.puzzle, 1));
    }

    /** Gives a goal a case of its own, with a game short enough to trace by hand. */
    public void showcase(Goal goal) {
        showcases.add(goal.name());
        added.put(
                goal.name(),
                witnesses.of(goal).examples().stream()
                        .filter(this::isNew)
                        .min(comparingInt(
                                numbers -> subject.puzzle.explain(numbers).length()))
                        .orElseThrow());
    }

    public void meet(List<Goal> goals) {
        List<int[]> before = cases();
        List<Found> open = new ArrayList<>(goals.parallelStream()
                .filter(goal -> !goal.isMetBy(before))
                .map(witnesses::of)
                .sorted(comparingDouble(Found::share))
                .toList());
        open.stream().filter(found -> found.examples().isEmpty()).forEach(found -> unreachable.add(found.goal()));
        open.removeIf(found -> found.examples().isEmpty());
        goals.stream().filter(goal -> !unreachable.contains(goal)).forEach(reachable::add);
        while (!open.isEmpty()) {
            added.put(freeName(open.get(0).goal().name().replace("+", "-and-")), best(open.get(0), open));
            List<int[]> cases = cases();
            open.removeIf(found -> found.goal().isMetBy(cases));
        }
    }

    private String freeName(String stem) {
        String name = stem;
        for (char letter = 'b'; added.containsKey(name); letter++) {
            name = stem + "-" + letter;
        }
        return name;
    }

    private int[] best(Found rarest, List<Found> open) {
        Stream<int[]> shortlist = Arrays.stream(rarest.ranks())
                .parallel()
                .mapToObj(rank -> Map.entry(rank, worth(open.stream().filter(found -> found.hasRank(rank)))))
                .sorted(Collections.reverseOrder(Map.Entry.comparingByValue()))
                .limit(SHORTLIST)
                .map(entry -> YutTable.input(entry.getKey()));
        return Stream.concat(shortlist, rarest.examples().stream()).toList().parallelStream()
                .filter(this::isNew)
                .map(numbers -> Map.entry(
                        numbers,
                        worth(open.stream().filter(found -> found.goal().isServedBy(numbers)))))
                .max(Map.Entry.comparingByValue())
                .orElseThrow()
                .getKey();
    }

    /** A rare goal is worth more, since it is unlikely to be met in passing. */
    private static double worth(Stream<Found> served) {
        return served.mapToDouble(found -> StrictMath.pow(found.share(), -0.4)).sum();
    }

    private boolean isNew(int[] numbers) {
        return cases().stream().noneMatch(other -> Arrays.equals(other, numbers));
    }

    /** The new cases, by the name of their goal, less any that later ones made needless. */
    public Map<String, int[]> needed() {
        for (String name : List.copyOf(added.keySet())) {
            int[] numbers = added.remove(name);
            List<int[]> rest = cases();
            if (showcases.contains(name) || !reachable.parallelStream().allMatch(goal -> goal.isMetBy(rest))) {
                added.put(name, numbers);
            }
        }
        return added;
    }

    /** The goals for which no input was found. */
    public List<Goal> unreachable() {
        return unreachable;
    }

    private List<int[]> cases() {
        return Stream.concat(fixed.stream(), added.values().stream()).toList();
    }
}
