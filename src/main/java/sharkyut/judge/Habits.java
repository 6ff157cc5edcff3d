package sharkyut.judge;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Tells a failure's symptom. Two of them show on every input, so it tries the samples, as few as it can and once. */
public final class Habits {
    private final Judge judge;
    private final List<Case> samples;
    private final List<Result> tried = new ArrayList<>();

    public Habits(Judge judge, List<Case> suite) {
        this.judge = judge;
        samples = suite.stream()
                .filter(testCase -> testCase.name().startsWith("sample-"))
                .toList();
    }

    public Failure examine(Result result) throws IOException {
        return new Failure(result, symptom(result));
    }

    private @Nullable Symptom symptom(Result failure) throws IOException {
        if (failure.otherRun() != null) {
            return Symptom.UNSTEADY;
        }
        if (failure.verdict() == Verdict.RE) {
            boolean always = failure.number().isEmpty()
                    && onEverySample(
                            sample -> sample.number().isEmpty() && error(sample).equals(error(failure)));
            return always ? Symptom.NEVER_RUNS : null;
        }
        if (failure.verdict() != Verdict.WA) {
            return null;
        }
        if (failure.actual().isEmpty()) {
            return Symptom.NO_OUTPUT;
        }
        if (failure.answer().isPresent()
                && onEverySample(sample -> sample.answer().equals(failure.answer()) && !sample.endsWithRemark())) {
            return Symptom.IGNORES_INPUT;
        }
        return failure.actual().matches("0|-?[1-9]\\d*") ? null : Symptom.EXTRA_OUTPUT;
    }

    /** Without its digits, which may be an address or a process id. */
    private static String error(Result result) {
        return result.exitCode() + " " + String.join("\n", result.stderrShown()).replaceAll("0x\\p{XDigit}+|\\d+", "");
    }

    private boolean onEverySample(Predicate<Result> habit) throws IOException {
        for (int i = 0; i < samples.size(); i++) {
            if (i == tried.size()) {
                tried.add(judge.alone(samples.get(i)));
            }
            if (!habit.test(tried.get(i))) {
                return false;
            }
        }
        return true;
    }
}
