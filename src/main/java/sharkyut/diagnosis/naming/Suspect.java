package sharkyut.diagnosis.naming;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Predicate;
import java.util.stream.Stream;
import sharkyut.judge.Case;
import sharkyut.mistake.Edit;
import sharkyut.mistake.Variant;
import sharkyut.puzzle.Solution;
import sharkyut.rulebook.Rulebook;

/** A set of edits, and what a program with just those would answer. It counts its work, which limits the naming. */
final class Suspect {
    /** Setting up a search costs about as much as this many nodes. */
    private static final int SET_UP = 40;

    final List<Edit> edits;
    private final Rulebook rulebook;
    private final Variant variant;
    private final LongAdder work;
    private final Map<Case, Solution> solved = new ConcurrentHashMap<>();

    Suspect(Rulebook rulebook, Stream<Edit> edits, LongAdder work) {
        this.rulebook = rulebook;
        this.edits = edits.sorted().distinct().toList();
        this.work = work;
        variant = rulebook.under(this.edits);
    }

    Suspect with(Edit edit) {
        return new Suspect(rulebook, Stream.concat(edits.stream(), Stream.of(edit)), work);
    }

    Suspect only(Predicate<Edit> kept) {
        return new Suspect(rulebook, edits.stream().filter(kept), work);
    }

    Suspect without(Edit edit) {
        return only(other -> !other.equals(edit));
    }

    /** For an input that is only tried, and not worth remembering. */
    int answer(Case testCase) {
        return solve(testCase).answer();
    }

    private Solution solve(Case testCase) {
        Solution solution = variant.solve(testCase.numbers());
        work.add(SET_UP + solution.nodes());
        return solution;
    }

    boolean predicts(Answer answer) {
        return solved.computeIfAbsent(answer.testCase(), this::solve).answer() == answer.value();
    }

    Stream<Answer> missed(List<Answer> answers) {
        return answers.stream().filter(answer -> !predicts(answer));
    }

    boolean missesFewerThan(int count, List<Answer> answers) {
        return missed(answers).limit(count).count() < count;
    }

    long cost(Case testCase) {
        return SET_UP + solved.computeIfAbsent(testCase, this::solve).nodes();
    }

    List<Edit> reported() {
        return edits.stream().flatMap(rulebook.edits()::reportedAs).distinct().toList();
    }

    /** How many answers it must explain to be worth suspecting: more for more edits, and for less likely ones. */
    double burden() {
        return edits.stream().mapToDouble(edit -> edit.prior().burden).sum();
    }
}
