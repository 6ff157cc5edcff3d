package sharkyut.diagnosis;

import java.util.List;
import java.util.concurrent.atomic.LongAdder;
import sharkyut.judge.Case;
import sharkyut.puzzle.Edit;
import sharkyut.puzzle.Solution;
import sharkyut.puzzle.Variant;

/** A set of edits, and the game that they make. It counts its work, which is what limits a search for names. */
record Suspect(List<Edit> edits, Variant variant, LongAdder work) {
    /** Setting up a search costs about as much as this many nodes. */
    private static final int SET_UP = 40;

    int answer(Case testCase) {
        Solution solution = variant.solve(testCase.numbers());
        work.add(SET_UP + solution.nodes());
        return solution.answer();
    }

    boolean predicts(Answer answer) {
        return answer(answer.testCase()) == answer.value();
    }

    List<Answer> missed(List<Answer> answers) {
        return answers.stream().filter(answer -> !predicts(answer)).toList();
    }

    long cost(Case testCase) {
        return SET_UP + variant.solve(testCase.numbers()).nodes();
    }

    /** How many answers it must explain to be worth suspecting: more for more edits, and for less likely ones. */
    double burden() {
        return edits.stream().mapToDouble(edit -> edit.prior().burden).sum();
    }

    /** How likely it is before any evidence. */
    double weight() {
        return Math.pow(0.1, burden());
    }
}
