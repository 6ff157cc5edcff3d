package sharkyut.stress.naming;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.LongAdder;
import java.util.stream.Stream;
import sharkyut.stress.naming.Mistake.Prior;

/** Keeps the sets of mistakes that best predict the answers so far, and betters them one mistake at a time. */
public final class Lineup {
    // Raising any of these limits finds more sets of mistakes, and takes longer.
    private static final int MOST_MISTAKES = 5;
    private static final int KEPT = 200;
    private static final int BUILT_ON = 5;

    /** A mistake is tried on all the answers only if it predicts one of this many that the set has missed. */
    private static final int SAMPLED = 4;

    /** Two mistakes may explain nothing apart, so all pairs among this many of the likeliest are tried. */
    private static final int PAIRED = 280;

    /** Trying additions to one set may take about this many nodes, so a slow set gets only the likeliest ones. */
    private static final long WORK_A_SET = 20_000_000;

    private record Standing(Suspect suspect, long misses) {
        /** A set that predicts everything leads, however unlikely it is. */
        static final Comparator<Standing> BEST_FIRST = Comparator.comparing((Standing standing) -> standing.misses > 0)
                .thenComparingDouble(standing -> standing.misses + standing.suspect.burden());
    }

    private final LongAdder work = new LongAdder();
    private final long mostWork;
    private final List<Mistake> all;
    private final List<Mistake> near;
    private final Suspect none;
    private List<Suspect> ranked;

    /** Work is limited in nodes and not in seconds, so that a seed always gives the same names. */
    public Lineup(Mistakes<?> catalogue, long mostWork) {
        this.mostWork = mostWork;
        all = catalogue.all();
        near = all.stream().filter(mistake -> mistake.prior() != Prior.REMOTE).toList();
        none = new Suspect(catalogue, Stream.empty(), work);
        ranked = List.of(none);
    }

    public Suspect lead() {
        return ranked.get(0);
    }

    public boolean isSpent() {
        return work.sum() > mostWork;
    }

    /** Returns the leading set, and those that predict as many answers. */
    public List<Suspect> leaders(List<Answer> answers) {
        rank(List.of(), answers);
        long misses = lead().missed(answers).count();
        return ranked.stream()
                .filter(suspect -> suspect.missed(answers).count() == misses)
                .toList();
    }

    /** Tries each mistake by itself and, if none predicts every answer, all pairs of the likeliest. */
    public void start(List<Answer> answers) {
        rank(grown(none, all, answers), answers);
        if (isShort(answers)) {
            rank(pairsThatPredict(answers), answers);
        }
    }

    private List<Suspect> pairsThatPredict(List<Answer> answers) {
        List<Mistake> paired = near.stream().limit(PAIRED).toList();
        List<Answer> wrongFirst = answers.stream()
                .sorted(Comparator.comparing(answer -> !answer.isWrong()))
                .toList();
        return paired.parallelStream()
                .flatMap(one -> paired.stream()
                        .filter(other -> one.compareTo(other) < 0)
                        .map(none.with(one)::with))
                .filter(pair -> wrongFirst.stream().allMatch(pair::predicts))
                .toList();
    }

    /** Rare mistakes are many, so they are tried only with the leading set, if it misses answers or is doubtful. */
    public void improve(List<Answer> answers) {
        climb(near, BUILT_ON, answers);
        if (isShort(answers) || lead().mistakes.stream().anyMatch(mistake -> mistake.prior() == Prior.PLAUSIBLE)) {
            climb(all, 1, answers);
        }
    }

    private boolean isShort(List<Answer> answers) {
        return !isSpent() && lead().missed(answers).findAny().isPresent();
    }

    /** Adds a mistake to the best few sets, or exchanges one of the leading set's, while that finds a better set. */
    private void climb(List<Mistake> mistakes, int builtOn, List<Answer> answers) {
        Set<List<Mistake>> tried = new HashSet<>();
        rank(List.of(), answers);
        boolean hasNewLead = true;
        while (hasNewLead && !isSpent()) {
            Suspect before = lead();
            List<Suspect> smaller =
                    before.mistakes.stream().map(before::without).toList();
            List<Suspect> found = new ArrayList<>(smaller);
            Stream<Suspect> bases = Stream.concat(ranked.stream().limit(builtOn), smaller.stream());
            for (Suspect base : bases.toList()) {
                if (base.mistakes.size() < MOST_MISTAKES && tried.add(base.mistakes)) {
                    found.addAll(grown(base, mistakes, answers));
                }
            }
            rank(found, answers);
            hasNewLead = !lead().equals(before);
        }
    }

    /** Returns each set of the base and one more mistake that predicts more answers than the base does. */
    private List<Suspect> grown(Suspect base, List<Mistake> mistakes, List<Answer> answers) {
        List<Answer> missed = base.missed(answers).toList();
        if (missed.isEmpty() || isSpent()) {
            return List.of();
        }
        List<Answer> sample = missed.subList(Math.max(0, missed.size() - SAMPLED), missed.size());
        long cost = sample.stream().map(Answer::testCase).mapToLong(base::cost).sum();
        List<Mistake> affordable = mistakes.stream().limit(WORK_A_SET / cost).toList();
        return affordable.parallelStream()
                .map(base::with)
                .filter(suspect -> sample.stream().anyMatch(suspect::predicts))
                .filter(suspect -> suspect.missesFewerThan(missed.size(), answers))
                .toList();
    }

    private void rank(List<Suspect> more, List<Answer> answers) {
        Map<List<Mistake>, Suspect> sets = new LinkedHashMap<>();
        for (Suspect suspect : Stream.concat(ranked.stream(), more.stream()).toList()) {
            sets.putIfAbsent(suspect.mistakes, suspect);
        }
        ranked = sets.values().parallelStream()
                .map(suspect -> new Standing(suspect, suspect.missed(answers).count()))
                .sorted(Standing.BEST_FIRST)
                .limit(KEPT)
                .map(Standing::suspect)
                .toList();
    }
}
