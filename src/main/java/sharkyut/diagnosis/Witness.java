package sharkyut.diagnosis;

import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import sharkyut.judge.Case;
import sharkyut.judge.Judge;
import sharkyut.judge.Result;
import sharkyut.judge.Verdict;

/** The user's program under questioning. Whatever it answers goes into the evidence. */
record Witness(Judge judge, Evidence evidence, Runnable progress) {
    /** There is time left, and the program has not turned out unsteady. */
    boolean canBeAsked() {
        return !judge.isOutOfTime() && evidence.unsteady() == null;
    }

    Result ask(Case testCase) throws IOException {
        return note(judge.alone(testCase));
    }

    /**
     * Asks for the expected numbers, several at once, until it gives another. Returns the inputs on which it gave them.
     */
    Set<String> expect(List<Case> cases) throws IOException {
        Predicate<Result> fine = result -> result.isNumberRight() || result.verdict() == Verdict.TLE;
        Set<String> met = new HashSet<>();
        judge.run(cases.iterator(), fine, result -> {
            if (note(result).isNumberRight()) {
                met.add(result.testCase().input());
            }
            return fine.test(result) && canBeAsked();
        });
        return met;
    }

    private Result note(Result result) {
        evidence.add(result);
        progress.run();
        return result;
    }
}
