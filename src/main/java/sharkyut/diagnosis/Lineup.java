package sharkyut.diagnosis;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import sharkyut.puzzle.Edit;
import sharkyut.puzzle.Edit.Prior;
import sharkyut.puzzle.Puzzle;

/** Finds the sets of edits that predict the evidence, the likeliest first. */
final class Lineup {
    /** Past this many, the evidence is too thin to be worth listing them. */
    private static final int MOST_PAIRS = 20_000;

    private static final int ANCHORS = 12;

    private final Puzzle puzzle;
    private final Evidence evidence;
    private final List<Edit> all;
    private final List<Edit> pairable;

    Lineup(Puzzle puzzle, Evidence evidence) {
        this.puzzle = puzzle;
        this.evidence = evidence;
        all = puzzle.edits().all();
        pairable = all.stream().filter(edit -> edit.prior() != Prior.REMOTE).toList();
    }

    List<Suspect> singles() {
        return fitting(all.stream().map(List::of).toList());
    }

    /**
     * Tries the pairs, row by row in order of prior, unless told to stop. If it met too many, the list is a sample:
     * narrow that down, and ask again.
     */
    List<Suspect> pairs(BooleanSupplier stop) {
        List<Suspect> pairs = new ArrayList<>();
        for (int i = 1; i < pairable.size() && !isSample(pairs) && !stop.getAsBoolean(); i++) {
            Edit second = pairable.get(i);
            pairs.addAll(fitting(pairable.subList(0, i).stream()
                    .map(first -> List.of(first, second))
                    .toList()));
        }
        Set<Edit> done = new HashSet<>();
        for (Edit anchor : isSample(pairs) || stop.getAsBoolean() ? List.<Edit>of() : anchors()) {
            done.add(anchor);
            Stream<Edit> untried = all.stream()
                    .filter(other ->
                            !done.contains(other) && (anchor.prior() == Prior.REMOTE || other.prior() == Prior.REMOTE));
            pairs.addAll(
                    stop.getAsBoolean()
                            ? List.of()
                            : fitting(
                                    untried.map(other -> List.of(anchor, other)).toList()));
        }
        pairs.sort(Comparator.comparingDouble(suspect -> -suspect.weight()));
        return pairs;
    }

    /** The edits that alone predict most of the wrong answers. Only these are paired with the remote ones. */
    private List<Edit> anchors() {
        return all.parallelStream()
                .map(edit -> Map.entry(edit, evidence.wrongPredictedBy(puzzle.under(List.of(edit)))))
                .sorted(Comparator.comparingLong(score -> -score.getValue()))
                .limit(ANCHORS)
                .map(Map.Entry::getKey)
                .toList();
    }

    static boolean isSample(List<Suspect> pairs) {
        return pairs.size() >= MOST_PAIRS;
    }

    /** This edit with any other that the evidence has not yet shown the program to be free of. */
    List<Suspect> withAnother(Edit edit) {
        return fitting(pairable.stream()
                .filter(other -> !other.equals(edit))
                .map(other -> List.of(edit, other))
                .toList());
    }

    List<Suspect> stillFitting(List<Suspect> suspects) {
        return suspects.parallelStream()
                .filter(suspect -> evidence.isPredictedBy(suspect.variant()))
                .toList();
    }

    private List<Suspect> fitting(List<List<Edit>> sets) {
        return sets.parallelStream()
                .map(edits -> Suspect.of(puzzle, edits))
                .filter(suspect -> evidence.isPredictedBy(suspect.variant()))
                .toList();
    }
}
