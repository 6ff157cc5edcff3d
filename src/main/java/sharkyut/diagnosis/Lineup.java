package sharkyut.diagnosis;

import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import sharkyut.mistake.Edit;
import sharkyut.mistake.Edit.Prior;
import sharkyut.rulebook.Rulebook;

/** Keeps the sets of edits that best predict the answers so far, and betters them one edit at a time. */
final class Lineup {
    // Each of these trades time against sets that go unfound.
    private static final int MOST_EDITS = 5;
    private static final int KEPT = 200;
    private static final int BUILT_ON = 5;

    /** An edit is scored only if it mends one of so many missed answers. */
    private static final int SAMPLED = 4;

    /** Two edits may explain nothing apart, so all pairs of so many of the likeliest are tried. */
    private static final int PAIRED = 280;

    /** In nodes. A set whose search is slow is tried with only as many edits as this pays for. */
    private static final long WORK_A_SET = 20_000_000;

    private final LongAdder work = new LongAdder();
    private final long mostWork;
    private final List<Edit> all;
    private final List<Edit> near;
    private final Suspect none;
    private List<Suspect> ranked;

    /** Work is limited in nodes and not in seconds, so that a seed repeats a diagnosis. */
    Lineup(Rulebook rulebook, long mostWork) {
        this.mostWork = mostWork;
        all = rulebook.edits().all();
        near = all.stream().filter(edit -> edit.prior() != Prior.REMOTE).toList();
        none = new Suspect(rulebook, Stream.empty(), work);
        ranked = List.of(none);
    }

    Suspect lead() {
        return ranked.get(0);
    }

    boolean isSpent() {
        return work.sum() > mostWork;
    }

    /** The lead, and those that predict as many answers. */
    List<Suspect> leaders(List<Answer> answers) {
        rank(Stream.empty(), answers);
        long misses = lead().missed(answers).count();
        return ranked.stream()
                .filter(suspect -> suspect.missed(answers).count() == misses)
                .toList();
    }

    /** Tries every edit by itself, and all pairs of the likeliest. Once is enough, as those that fit stay. */
    void start(List<Answer> answers) {
        List<Edit> paired = near.subList(0, Math.min(PAIRED, near.size()));
        List<Answer> wrongFirst = answers.stream()
                .sorted(Comparator.comparing(answer -> !answer.isWrong()))
                .toList();
        Stream<Suspect> pairs = paired.parallelStream()
                .flatMap(one -> paired.stream()
                        .filter(other -> one.compareTo(other) < 0)
                        .map(none.with(one)::with))
                .filter(pair -> wrongFirst.stream().allMatch(pair::predicts));
        rank(grown(none, all, answers).stream(), answers);
        rank(isShort(answers) ? pairs : Stream.empty(), answers);
    }

    /** The remote edits are tried only beside the lead: if it falls short, or has an edit that may be a look-alike. */
    void improve(List<Answer> answers) {
        climb(near, BUILT_ON, answers);
        if (isShort(answers) || lead().edits.stream().anyMatch(edit -> edit.prior() == Prior.PLAUSIBLE)) {
            climb(all, 1, answers);
        }
    }

    private boolean isShort(List<Answer> answers) {
        return !isSpent() && lead().missed(answers).findAny().isPresent();
    }

    /** Adds an edit to the best few sets, or exchanges one of the lead's, while that finds a new lead. */
    private void climb(List<Edit> edits, int builtOn, List<Answer> answers) {
        Set<List<Edit>> grown = new HashSet<>();
        rank(Stream.empty(), answers);
        for (Suspect before = null; !lead().equals(before) && !isSpent(); ) {
            before = lead();
            List<Suspect> smaller = before.edits.stream().map(before::without).toList();
            List<Suspect> bases = Stream.concat(ranked.stream().limit(builtOn), smaller.stream())
                    .filter(base -> base.edits.size() < MOST_EDITS && grown.add(base.edits))
                    .toList();
            rank(
                    Stream.concat(
                            smaller.stream(), bases.stream().flatMap(base -> grown(base, edits, answers).stream())),
                    answers);
        }
    }

    /** The base with one more edit, where that predicts more. */
    private List<Suspect> grown(Suspect base, List<Edit> edits, List<Answer> answers) {
        List<Answer> missed = base.missed(answers).toList();
        List<Answer> sample = missed.subList(Math.max(0, missed.size() - SAMPLED), missed.size());
        long cost = 1
                + sample.stream()
                        .mapToLong(answer -> base.cost(answer.testCase()))
                        .sum();
        return edits
                .subList(0, missed.isEmpty() || isSpent() ? 0 : (int) Math.min(edits.size(), WORK_A_SET / cost))
                .parallelStream()
                .map(base::with)
                .filter(suspect -> sample.stream().anyMatch(suspect::predicts))
                .filter(suspect -> suspect.missed(answers).limit(missed.size()).count() < missed.size())
                .toList();
    }

    /** A set that predicts everything leads, however unlikely it is. */
    private void rank(Stream<Suspect> more, List<Answer> answers) {
        Map<List<Edit>, Suspect> sets = new LinkedHashMap<>();
        Stream.concat(ranked.stream(), more.toList().stream())
                .forEach(suspect -> sets.putIfAbsent(suspect.edits, suspect));
        Map<Suspect, Long> misses = sets.values().parallelStream()
                .collect(Collectors.toMap(
                        suspect -> suspect, suspect -> suspect.missed(answers).count()));
        ToDoubleFunction<Suspect> missed = suspect -> misses.getOrDefault(suspect, 0L);
        ranked = sets.values().stream()
                .sorted(Comparator.comparing((Suspect suspect) -> missed.applyAsDouble(suspect) > 0)
                        .thenComparingDouble(suspect -> missed.applyAsDouble(suspect) + suspect.burden()))
                .limit(KEPT)
                .toList();
    }
}
