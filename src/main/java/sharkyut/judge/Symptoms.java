package sharkyut.judge;

import java.io.IOException;
import java.io.OutputStream;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import sharkyut.judge.process.Limits;

/** Tells a failure's symptom. Most show on every input, so it tries the samples, as few as it can and each once. */
public final class Symptoms {
    /** A program that is sent no input gets this long, beyond a few times its usual run, to fail by itself. */
    private static final Duration PATIENCE = Duration.ofSeconds(1);

    private static final String COUNT_LINE = "1\n";

    private final Judge judge;
    private final List<Case> samples;
    private final Map<Optional<String>, Result> tried = new HashMap<>();

    public Symptoms(Judge judge, List<Case> suite) {
        this.judge = judge;
        samples = suite.stream().filter(Case::isSample).toList();
    }

    public Failure examine(Result result) throws IOException {
        AnswerPlace place = result.hasOtherText() ? AnswerPlace.in(onSamples()) : AnswerPlace.LAST_BARE_LINE;
        Result steady = result.hasOtherText() && result.otherRun() == null ? comparedAt(place, result) : result;
        Symptom symptom = symptom(steady, place);
        return new Failure(
                steady,
                symptom != Symptom.NEVER_RUNS && wantsCountLine(result) ? Symptom.COUNT_LINE : symptom,
                place,
                List.of());
    }

    public boolean solvesTwoSamples() throws IOException {
        for (Case sample : samples.subList(0, 2)) {
            if (!once(sample, sample.input(), judge.limits()).isRightAt(AnswerPlace.LAST_BARE_LINE)) {
                return false;
            }
        }
        return true;
    }

    private Result comparedAt(AnswerPlace place, Result result) throws IOException {
        Result again = once(result.testCase(), result.testCase().input(), judge.limits());
        return again.wasStopped() || again.answer(place).equals(result.answer(place))
                ? result
                : result.with(again, false);
    }

    private @Nullable Symptom symptom(Result failure, AnswerPlace place) throws IOException {
        if (failure.otherRun() != null) {
            return Symptom.UNSTEADY;
        }
        if (failure.verdict() != Verdict.WA) {
            return failure.verdict() == Verdict.RE && failsUnread(failure) ? Symptom.NEVER_RUNS : null;
        }
        if (failure.actual().isEmpty()) {
            return onEverySample(
                            run -> run.verdict() == Verdict.WA && run.actual().isEmpty())
                    ? Symptom.NO_OUTPUT
                    : null;
        }
        if (!failure.actual().matches("(?s).*\\d.*")) {
            return null;
        }
        Predicate<Result> isAlike = run -> failure.answer(place).isPresent()
                ? run.answer(place).equals(failure.answer(place))
                : run.actual().equals(failure.actual());
        if (!failure.numbers().isEmpty() && onEverySample(isAlike)) {
            return Symptom.IGNORES_INPUT;
        }
        return failure.hasOtherText() ? Symptom.EXTRA_OUTPUT : null;
    }

    /** Whether it crashes before it reads. Empty input alone cannot tell, so it is also run with stdin left open. */
    private boolean failsUnread(Result failure) throws IOException {
        Limits patience = judge.limits().atMost(PATIENCE.plusMillis(5 * failure.millis()));
        return error(once(failure.testCase(), "", judge.limits())).equals(error(failure))
                && error(once(failure.testCase(), null, patience)).equals(error(failure));
    }

    /** Sums up how a run failed. Digits are left out, as they may be an address or a process id. */
    private static String error(Result result) {
        return result.exitCode() + " " + String.join("\n", result.stderrShown()).replaceAll("0x\\p{XDigit}+|\\d+", "");
    }

    /** Whether the program solves two samples with a count of cases in front, and none without one. */
    private boolean wantsCountLine(Result failure) throws IOException {
        Predicate<Result> solved =
                run -> run.numbers().containsValue(run.testCase().answer());
        return !failure.wasStopped()
                && !solved.test(failure)
                && solved.test(counted(samples.get(0)))
                && solved.test(counted(samples.get(1)))
                && onEverySample(solved.negate());
    }

    private Result counted(Case sample) throws IOException {
        return once(sample, COUNT_LINE + sample.input(), judge.limits());
    }

    private List<Result> onSamples() throws IOException {
        List<Result> runs = new ArrayList<>();
        onEverySample(runs::add);
        return runs;
    }

    private boolean onEverySample(Predicate<Result> habit) throws IOException {
        for (Case sample : samples) {
            if (!habit.test(once(sample, sample.input(), judge.limits()))) {
                return false;
            }
        }
        return true;
    }

    private Result once(Case testCase, @Nullable String input, Limits limits) throws IOException {
        Result known = tried.get(Optional.ofNullable(input));
        Result result = known != null
                ? known
                : judge.run(testCase, judge.program(), input, limits, OutputStream.nullOutputStream());
        tried.put(Optional.ofNullable(input), result);
        return result;
    }
}
