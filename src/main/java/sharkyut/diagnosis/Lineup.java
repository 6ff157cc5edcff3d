package sharkyut.diagnosis;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.LongAdder;
import java.util.stream.Stream;
import sharkyut.puzzle.Edit;
import sharkyut.puzzle.Edit.Prior;
import sharkyut.puzzle.Puzzle;

/** Finds the sets of edits that predict the most answers. */
final class Lineup {
    /** A suspect, and how many answers it gets wrong. */
    record Fit(Suspect suspect, int misses) {
        /** One that predicts everything leads, however unlikely. */
        static final Comparator<Fit> BEST_FIRST = Comparator.comparing((Fit fit) -> fit.misses > 0)
                .thenComparingDouble(fit -> fit.misses + fit.suspect.burden());
    }

    static final int MOST_EDITS = 5;

    /** Of each size, all sets of the likeliest edits are tried, up to this many. They may explain nothing apart. */
    private static final int SETS_TRIED = 40_000;

    /** So many of the best sets of one size are built on: the first with any edit, the rest with those not remote. */
    private static final int BUILT_ON = 5;

    /** An edit is scored only if it mends one of so many missed answers. Fewer is quicker, and overlooks rarer ones. */
    private static final int SAMPLED = 5;

    /** In nodes: all the work on names, which takes some seconds, and one step of it. */
    private static final long MOST_WORK = 320_000_000;

    private static final long WORK_A_STEP = MOST_WORK / 12;
    private static final int MOST_RIVALS = 40;
    private static final int SHORTLIST = 300;

    private final LongAdder work = new LongAdder();
    private final Puzzle puzzle;
    private final Session session;
    private final List<Edit> all;
    private final List<Edit> near;

    Lineup(Puzzle puzzle, Session session) {
        this.puzzle = puzzle;
        this.session = session;
        all = puzzle.edits().all();
        near = all.stream().filter(edit -> edit.prior() != Prior.REMOTE).toList();
    }

    Suspect suspect(List<Edit> edits) {
        return new Suspect(edits, puzzle.under(edits), work);
    }

    Suspect without(Suspect suspect, Edit edit) {
        return suspect(
                suspect.edits().stream().filter(other -> !other.equals(edit)).toList());
    }

    /** Past this, only what is cheap is tried. */
    private boolean isSpent() {
        return work.sum() > MOST_WORK;
    }

    boolean isOverspent() {
        return work.sum() > MOST_WORK + 2 * WORK_A_STEP;
    }

    /**
     * The best sets of at most so many edits. It builds them up a size at a time, from the best of the size before and
     * from those named so far, and stops at the first size that predicts everything. Mostly one more edit is all
     * that those named need, so that is tried first.
     */
    List<Fit> search(List<Answer> given, List<Edit> named, int mostEdits) throws IOException {
        List<Answer> answers = hardestFirst(given, named);
        List<Fit> found = new ArrayList<>(named.isEmpty() ? List.of() : extensions(fit(named, answers), near, answers));
        if (found.stream().anyMatch(fit -> fit.misses == 0)) {
            return best(found.stream()
                    .map(fit -> fit.misses == 0 ? new Fit(trimmed(fit.suspect, answers), 0) : fit)
                    .toList());
        }
        List<Fit> level = List.of(fit(List.of(), answers));
        for (int size = 1;
                size <= mostEdits && level.stream().noneMatch(fit -> fit.misses == 0) && !isSpent();
                size++) {
            List<Fit> bases = new ArrayList<>(level.stream().limit(BUILT_ON).toList());
            if (named.size() == size - 1
                    && bases.stream().noneMatch(base -> base.suspect.edits().containsAll(named))) {
                bases.add(0, fit(named, answers));
            }
            List<Fit> next = new ArrayList<>();
            for (Fit base : bases) {
                next.addAll(extensions(base, near, answers));
            }
            if (size == 1 || next.stream().noneMatch(fit -> fit.misses == 0)) {
                next.addAll(
                        bases.isEmpty()
                                ? List.of()
                                : extensions(bases.get(0), all.subList(near.size(), all.size()), answers));
                next.addAll(size == 1 ? List.of() : exact(combinations(size), answers));
            }
            level = best(next);
            found.addAll(level);
        }
        return best(found);
    }

    /** Without any edit that a later one has made needless. */
    private Suspect trimmed(Suspect exact, List<Answer> answers) {
        return exact.edits().stream()
                .map(edit -> without(exact, edit))
                .filter(smaller -> answers.stream().allMatch(smaller::predicts))
                .findFirst()
                .map(smaller -> trimmed(smaller, answers))
                .orElse(exact);
    }

    /** Most sets fail on the first of these. */
    private List<Answer> hardestFirst(List<Answer> answers, List<Edit> named) {
        Set<Answer> missed = Set.copyOf(suspect(named).missed(answers));
        return answers.stream()
                .sorted(Comparator.comparing((Answer answer) -> !missed.contains(answer))
                        .thenComparing(answer -> !answer.isWrong()))
                .toList();
    }

    private Fit fit(List<Edit> edits, List<Answer> answers) {
        Suspect suspect = suspect(edits);
        return new Fit(suspect, suspect.missed(answers).size());
    }

    /** The base with one more edit, where that predicts more. A slow base gets only the likeliest. */
    private List<Fit> extensions(Fit base, List<Edit> edits, List<Answer> answers) throws IOException {
        session.timeLeft();
        List<Answer> missed = base.suspect.missed(answers);
        List<Answer> sample = missed.subList(0, Math.min(missed.size(), SAMPLED));
        long affordable = WORK_A_STEP
                / Math.max(
                        1,
                        sample.stream()
                                .mapToLong(answer -> base.suspect.cost(answer.testCase()))
                                .sum());
        List<Answer> rest =
                answers.stream().sorted(Comparator.comparing(missed::contains)).toList();
        return plusOne(base.suspect, edits.subList(0, (int) Math.min(edits.size(), affordable)))
                .filter(suspect -> sample.stream().anyMatch(suspect::predicts))
                .map(suspect -> new Fit(suspect, misses(suspect, rest, base.misses)))
                .filter(fit -> fit.misses < base.misses)
                .toList();
    }

    private static int misses(Suspect suspect, List<Answer> answers, int enough) {
        return (int) answers.stream()
                .filter(answer -> !suspect.predicts(answer))
                .limit(enough)
                .count();
    }

    private Stream<Suspect> plusOne(Suspect base, List<Edit> edits) {
        return edits.parallelStream()
                .filter(edit -> !base.edits().contains(edit))
                .map(edit -> suspect(
                        Stream.concat(base.edits().stream(), Stream.of(edit)).toList()));
    }

    private List<List<Edit>> combinations(int size) {
        List<List<List<Edit>>> bySize = Stream.<List<List<Edit>>>generate(ArrayList::new)
                .limit(size + 1L)
                .toList();
        bySize.get(0).add(List.of());
        for (int i = 0; i < near.size() && bySize.get(size).size() < SETS_TRIED; i++) {
            for (int smaller = size - 1; smaller >= 0; smaller--) {
                for (List<Edit> set : bySize.get(smaller)) {
                    bySize.get(smaller + 1)
                            .add(Stream.concat(set.stream(), Stream.of(near.get(i)))
                                    .toList());
                }
            }
        }
        return bySize.get(size);
    }

    private List<Fit> exact(List<List<Edit>> sets, List<Answer> answers) throws IOException {
        session.timeLeft();
        return sets.parallelStream()
                .map(this::suspect)
                .filter(suspect -> answers.stream().allMatch(suspect::predicts))
                .map(suspect -> new Fit(suspect, 0))
                .toList();
    }

    /** Of sets that differ only in their order, one stays. */
    private static List<Fit> best(List<Fit> fits) {
        Set<Set<Edit>> seen = new HashSet<>();
        return fits.stream()
                .sorted(Fit.BEST_FIRST)
                .filter(fit -> seen.add(Set.copyOf(fit.suspect.edits())))
                .limit(SHORTLIST)
                .toList();
    }

    static List<Fit> rescored(List<Fit> fits, List<Answer> more) {
        return best(fits.parallelStream()
                .map(fit -> new Fit(
                        fit.suspect, fit.misses + fit.suspect.missed(more).size()))
                .toList());
    }

    /**
     * The likeliest sets, one of each family, that have another edit in the place of this one, and predict nearly all
     * the same answers.
     */
    List<Suspect> insteadOf(Suspect lead, Edit edit, List<Answer> answers) {
        Suspect rest = without(lead, edit);
        Set<String> families = new HashSet<>();
        long affordable = WORK_A_STEP / (2 * rest.cost(answers.get(0).testCase()));
        return plusOne(rest, all.subList(0, (int) Math.min(all.size(), affordable)))
                .filter(rival -> !rival.edits().contains(edit) && predictsMost(rival, answers))
                .toList()
                .stream()
                .filter(rival -> families.add(
                        rival.edits().get(rest.edits().size()).mistake().key()))
                .limit(MOST_RIVALS)
                .toList();
    }

    static boolean predictsMost(Suspect suspect, List<Answer> answers) {
        return misses(suspect, answers, answers.size() / 6 + 1) <= answers.size() / 6;
    }

    /** This set with any other edit that the answers have not yet shown the program to be free of. */
    List<Suspect> withAnother(Suspect lead, List<Answer> answers) {
        long affordable =
                WORK_A_STEP / (answers.size() * lead.cost(answers.get(0).testCase()));
        return plusOne(lead, near.subList(0, (int) Math.min(near.size(), affordable)))
                .filter(suspect -> answers.stream().allMatch(suspect::predicts))
                .toList();
    }
}
