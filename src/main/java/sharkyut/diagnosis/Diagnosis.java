package sharkyut.diagnosis;

import java.util.List;
import sharkyut.judge.Case;
import sharkyut.judge.Result;
import sharkyut.judge.Verdict;
import sharkyut.puzzle.Mistake;
import sharkyut.puzzle.Rules;

/** The names of the mistakes suspected, which may be none, and lines of text that say why. */
public record Diagnosis(List<String> suspects, String text) {
    static Diagnosis of(Mistake mistake, Evidence evidence, Rules realRules, Case counterexample) {
        int wrong = evidence.tooHigh() + evidence.tooLow();
        String text = "A guess at the cause: " + mistake.id() + "\n"
                + "  Evidence:  matches on " + evidence.inputs() + " of " + evidence.inputs() + " inputs, " + wrong
                + " of them wrong.\n"
                + "  Mistake:   " + mistake.symptom().replace("\n", "\n             ") + "\n"
                + "  Real rule: " + mistake.realRule() + "\n\n"
                + Parting.describe(realRules, mistake.model(), counterexample.numbers());
        return new Diagnosis(List.of(mistake.id()), text);
    }

    static Diagnosis unknown(Evidence evidence) {
        String tally = "Of " + evidence.inputs() + " inputs, " + evidence.tooHigh() + " came out too high and "
                + evidence.tooLow() + " too low.\n";
        String advice;
        if (evidence.tooLow() == 0) {
            advice = "The answers run too high: look for an illegal move, or points counted twice.\n";
        } else if (evidence.tooHigh() == 0) {
            advice = "The answers run too low: look for a legal move or points that it misses.\n";
        } else {
            advice = "The answers err both ways: look at how it moves, and what it restores.\n";
        }
        return new Diagnosis(List.of(), "No single known mistake fits all its answers.\n" + tally + advice);
    }

    static Diagnosis impossible(Result counterexample) {
        String reason = counterexample.verdict() == Verdict.WA
                ? "the output is not one number. Print debugging text on stderr."
                : "the program has to finish cleanly first.";
        return new Diagnosis(List.of(), "No diagnosis: " + reason + "\n");
    }
}
