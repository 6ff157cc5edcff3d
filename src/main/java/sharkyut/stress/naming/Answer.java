package sharkyut.stress.naming;

import sharkyut.judge.Case;

/** A number that the program gave. A crash or a time-out is no answer, and so no evidence either way. */
public record Answer(Case testCase, int value) {
    public boolean isWrong() {
        return value != testCase.answer();
    }
}
