package sharkyut.diagnosis;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import sharkyut.judge.Case;
import sharkyut.judge.Result;
import sharkyut.puzzle.Mistake;

/** What the program has answered so far, and the mistakes that would have answered the same every time. */
final class Evidence {
    private final List<Mistake> candidates;
    private final Set<String> inputs = new HashSet<>();
    private int tooHigh;
    private int tooLow;

    Evidence(List<Mistake> mistakes) {
        candidates = new ArrayList<>(mistakes);
    }

    /** A crash, a time-out or stray text rules out every candidate, since no model does that. */
    void add(Result result) {
        Case testCase = result.testCase();
        OptionalInt actual = result.number();
        candidates.removeIf(
                candidate -> !actual.equals(OptionalInt.of(candidate.model().answer(testCase.numbers()))));
        if (inputs.add(testCase.input()) && actual.isPresent()) {
            tooHigh += actual.getAsInt() > testCase.answer() ? 1 : 0;
            tooLow += actual.getAsInt() < testCase.answer() ? 1 : 0;
        }
    }

    boolean isNew(Case testCase) {
        return !inputs.contains(testCase.input());
    }

    List<Mistake> candidates() {
        return List.copyOf(candidates);
    }

    int inputs() {
        return inputs.size();
    }

    int tooHigh() {
        return tooHigh;
    }

    int tooLow() {
        return tooLow;
    }
}
