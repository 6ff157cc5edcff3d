package sharkyut.diagnosis;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import sharkyut.judge.Case;
import sharkyut.judge.Result;
import sharkyut.judge.Verdict;
import sharkyut.puzzle.Variant;

/** What the program has answered so far. A run that timed out is no evidence either way. */
final class Evidence {
    /** An answer that the program gave. */
    record Answer(Case testCase, int value) {
        boolean isPredictedBy(Variant variant) {
            return variant.answer(testCase.numbers()) == value;
        }

        long error() {
            return (long) value - testCase.answer();
        }
    }

    /** A long clean hunt need not be remembered. */
    private static final int MOST_RIGHT_ANSWERS = 300;

    private final Set<String> asked = new HashSet<>();
    private final List<Answer> wrong = new ArrayList<>();
    private final List<Answer> right = new ArrayList<>();
    private long millis;
    private boolean crashed;
    private @Nullable Result unsteady;

    void add(Result result) {
        Case testCase = result.testCase();
        unsteady = unsteady == null && result.otherRun() != null ? result : unsteady;
        boolean forgettable = result.passed() && !testCase.isDisputed() && right.size() >= MOST_RIGHT_ANSWERS;
        if (forgettable || !asked.add(testCase.input()) || result.verdict() == Verdict.TLE) {
            return;
        }
        millis += result.millis();
        crashed |= result.answer().isEmpty();
        result.answer()
                .ifPresent(value -> (value == testCase.answer() ? right : wrong).add(new Answer(testCase, value)));
    }

    boolean isNew(Case testCase) {
        return !asked.contains(testCase.input());
    }

    /** No edit predicts a crash. The wrong answers come first, since they rule out most. */
    boolean isPredictedBy(Variant variant) {
        Predicate<Answer> predicted = answer -> answer.isPredictedBy(variant);
        return !crashed && wrong.stream().allMatch(predicted) && right.stream().allMatch(predicted);
    }

    long wrongPredictedBy(Variant variant) {
        return wrong.stream().filter(answer -> answer.isPredictedBy(variant)).count();
    }

    List<Answer> wrong() {
        return wrong;
    }

    List<Answer> right() {
        return right;
    }

    int size() {
        return wrong.size() + right.size();
    }

    long millisAnAnswer() {
        return millis / Math.max(1, size());
    }

    boolean hasCrash() {
        return crashed;
    }

    /** The first two runs that disagreed, if any did. */
    @Nullable
    Result unsteady() {
        return unsteady;
    }
}
