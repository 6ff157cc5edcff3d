package sharkyut.diagnosis;

import static sharkyut.output.Message.message;

import java.io.IOException;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import sharkyut.judge.Case;
import sharkyut.judge.Failure;
import sharkyut.judge.Habits;
import sharkyut.judge.Judge;
import sharkyut.judge.Result;
import sharkyut.judge.Suite;
import sharkyut.judge.Symptom;
import sharkyut.judge.Verdict;
import sharkyut.output.Message;
import sharkyut.puzzle.Comparison;
import sharkyut.puzzle.Puzzle;

/**
 * One look at a program: hunt, recognise habits, diagnose, shorten, compare. Results are taken in the order of the
 * cases and each stage has a seed of its own, so the outcome does not depend on how many runs go at once.
 */
public final class Investigation {
    /** Is told of each step forward at once, since the next may never come. */
    public interface Observer {
        void progress(Message status);

        /** A confirmed failure, before anything more is known of it. It takes the place of any earlier one. */
        void found(Result counterexample) throws IOException;

        /** The same failure, with its symptom. */
        void examined(Failure failure) throws IOException;
    }

    private static final Duration LEAST_TIME_AFTER_HUNT = Duration.ofSeconds(60);

    /** Of the time after the hunt, this much is kept for stopping and reporting. */
    private static final Duration MARGIN = Duration.ofSeconds(3);

    private static final int SHORTENING_RUNS = 60;

    private final Puzzle puzzle;
    private final Judge judge;
    private final Observer observer;
    private final Evidence evidence = new Evidence();
    private final StressReport report;
    private final Hunt hunt;
    private final Habits habits;
    private final Probes probes;
    private final Witness witness;
    private final int suiteSize;

    public Investigation(Puzzle puzzle, Judge judge, StressReport report, Observer observer) throws IOException {
        this.puzzle = puzzle;
        this.judge = judge;
        this.report = report;
        this.observer = observer;
        List<Case> suite = Hunt.inOrder(puzzle, Suite.bundled(puzzle));
        suiteSize = suite.size();
        witness = new Witness(judge, evidence, () -> observer.progress(message("stress.diagnosing", evidence.size())));
        hunt = new Hunt(puzzle, suite, report.seed(), judge, evidence);
        habits = new Habits(judge, suite);
        probes = new Probes(puzzle, suite, evidence, report.seed() + 1);
    }

    /** Fills in the report. */
    public void run(long mostCases, Duration huntTime) throws IOException {
        Duration after = huntTime.compareTo(LEAST_TIME_AFTER_HUNT) > 0 ? huntTime : LEAST_TIME_AFTER_HUNT;
        run(mostCases, huntTime, after.minus(MARGIN));
    }

    void run(long mostCases, Duration huntTime, Duration afterHunt) throws IOException {
        Result found = hunt.next(mostCases, huntTime, Result::passed, passed -> {
            report.passed(passed);
            observer.progress(message("stress.hunting", passed, mostCases));
        });
        if (found != null) {
            followUp(found, afterHunt);
        }
    }

    private void followUp(Result found, Duration time) throws IOException {
        judge.stopAfter(time);
        Failure failure = announce(found);
        if (failure.symptom() == Symptom.EXTRA_OUTPUT && found.isNumberRight()) {
            Predicate<Result> fine = result -> result.isNumberRight() || result.verdict() == Verdict.TLE;
            Result wrong = hunt.next(
                    suiteSize,
                    time.dividedBy(2),
                    fine,
                    passed -> witness.progress().run());
            failure = wrong == null ? failure : announce(wrong);
        }
        boolean wrongNumber = !evidence.wrong().isEmpty() && !failure.result().endsWithRemark();
        if (failure.symptom() == null || (failure.symptom() == Symptom.EXTRA_OUTPUT && wrongNumber)) {
            compare(failure.result()); // first, as a slow program may use up all the time that follows
            diagnose(failure.result());
        }
        report.finished(judge.isOutOfTime());
    }

    private Failure announce(Result result) throws IOException {
        report.failed(new Failure(result, null));
        observer.found(result);
        Failure failure = habits.examine(result);
        report.failed(failure);
        observer.examined(failure);
        return failure;
    }

    private void compare(Result failure) throws IOException {
        boolean silent = failure.stderr().isBlank() || judge.isOutOfTime();
        report.compared(silent ? Comparison.NOTHING_READ : DebugOutput.of(puzzle, judge, failure.testCase()));
    }

    private void diagnose(Result found) throws IOException {
        Optional<Finding> finding = Optional.empty();
        if (found.answer().isPresent()) {
            finding = new Diagnosis(puzzle, witness, probes).find();
            finding.ifPresent(report::named);
            report.surveyed(finding.isPresent() ? List.of() : new Survey(puzzle, witness, probes).take(found));
        }
        Result unsteady = evidence.unsteady();
        if (unsteady != null) {
            announce(unsteady.judgedByEngine());
        } else if (found.verdict() != Verdict.TLE) { // time-outs cost too much to repeat
            Optional<Result> shorter =
                    shorten(found, finding.map(Finding::suspect).orElse(null));
            if (shorter.isPresent()) {
                announce(shorter.get());
                compare(shorter.get());
            }
        }
    }

    /**
     * A model finds the shortest game itself, and one run confirms it. Without one, the runs are shared out among the
     * lengths.
     */
    private Optional<Result> shorten(Result found, @Nullable Suspect model) throws IOException {
        Collection<List<Case>> byLength =
                probes.shorterThan(found.testCase(), probe -> model == null || model.answer(probe) != probe.answer());
        List<Case> tries = byLength.stream()
                .flatMap(cases -> cases.stream().limit(SHORTENING_RUNS / byLength.size()))
                .limit(model == null ? SHORTENING_RUNS : 1)
                .toList();
        for (int i = 0; i < tries.size() && !judge.isOutOfTime(); i++) {
            Case shorter = tries.get(i);
            Result result = judge.alone(shorter);
            observer.progress(message("stress.shortening", i + 1));
            if (result.verdict() == found.verdict() && !result.isNumberRight()) {
                boolean confirmed = model == null
                        ? result.agreesWith(judge.alone(shorter))
                        : result.answer().equals(OptionalInt.of(model.answer(shorter)));
                return confirmed ? Optional.of(result) : Optional.empty();
            }
        }
        return Optional.empty();
    }
}
