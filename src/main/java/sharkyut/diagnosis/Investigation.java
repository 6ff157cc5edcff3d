package sharkyut.diagnosis;

import static sharkyut.output.Message.message;

import java.io.IOException;
import java.time.Duration;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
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
    private static final int SURVEYED_ANSWERS = 50;
    private static final int TRAIT_TESTS = 10;

    private final Puzzle puzzle;
    private final Judge judge;
    private final Observer observer;
    private final Evidence evidence = new Evidence();
    private final StressReport report;
    private final Hunt hunt;
    private final Habits habits;
    private final Probes probes;
    private final int suiteSize;

    public Investigation(Puzzle puzzle, Judge judge, StressReport report, Observer observer) throws IOException {
        this.puzzle = puzzle;
        this.judge = judge;
        this.report = report;
        this.observer = observer;
        List<Case> suite = Hunt.inOrder(puzzle, Suite.bundled(puzzle));
        suiteSize = suite.size();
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
            Result wrong = hunt.next(
                    suiteSize,
                    time.dividedBy(2),
                    result -> result.isNumberRight() || result.verdict() == Verdict.TLE,
                    passed -> diagnosing());
            failure = wrong == null ? failure : announce(wrong);
        }
        boolean wrongNumber = !evidence.wrong().isEmpty() && !failure.result().endsWithRemark();
        if (failure.symptom() == null || (failure.symptom() == Symptom.EXTRA_OUTPUT && wrongNumber)) {
            failure = diagnose(failure);
            if (failure.symptom() != Symptom.UNSTEADY) {
                boolean silent = failure.result().stderr().isBlank() || judge.isOutOfTime();
                report.compared(
                        silent
                                ? Comparison.NOTHING_READ
                                : DebugOutput.of(puzzle, judge, failure.result().testCase()));
            }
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

    private Failure diagnose(Failure failure) throws IOException {
        Result found = failure.result();
        Finding finding = found.answer().isEmpty()
                ? null
                : new Diagnosis(puzzle, judge, evidence, probes, this::diagnosing)
                        .find()
                        .orElse(null);
        report.named(finding);
        if (finding == null && found.answer().isPresent()) {
            survey(found);
        }
        Result unsteady = evidence.unsteady();
        if (unsteady != null) {
            return announce(unsteady.judgedByEngine());
        }
        Optional<Result> shorter = found.verdict() == Verdict.TLE ? Optional.empty() : shorten(found, finding);
        return shorter.isPresent() ? announce(shorter.get()) : failure;
    }

    /**
     * With no name, enough answers to show a pattern. Nothing predicts an unsteady program, so that is tried again too.
     */
    private void survey(Result found) throws IOException {
        for (int i = 0; i < 2 && !judge.isOutOfTime(); i++) {
            evidence.add(found.besides(judge.alone(found.testCase())));
        }
        for (int i = evidence.size();
                i < SURVEYED_ANSWERS && evidence.unsteady() == null && !judge.isOutOfTime();
                i++) {
            evidence.add(judge.alone(i % 4 == 0 ? probes.hard() : probes.uniform()));
            diagnosing();
        }
        Set<Message> tested = new HashSet<>(); // a trait may only go along with the cause, so each must survive a test
        Optional<Message> trait = Patterns.trait(evidence, puzzle);
        for (;
                trait.isPresent() && !judge.isOutOfTime() && tested.add(trait.get());
                trait = Patterns.trait(evidence, puzzle)) {
            judge.run(probes.lacking(trait.get(), TRAIT_TESTS).iterator(), Result::isNumberRight, result -> {
                evidence.add(result);
                diagnosing();
                return result.isNumberRight();
            });
        }
        report.surveyed(Patterns.in(evidence, judge.isOutOfTime() ? null : trait.orElse(null)));
    }

    /**
     * A model finds the shortest game itself, and one run confirms it. Without one, the runs are shared out among the
     * lengths.
     */
    private Optional<Result> shorten(Result found, @Nullable Finding finding) throws IOException {
        Collection<List<Case>> byLength = probes.shorterThan(
                found.testCase(), probe -> finding == null || finding.suspect().answer(probe) != probe.answer());
        List<Case> tries = byLength.stream()
                .flatMap(cases -> cases.stream().limit(SHORTENING_RUNS / byLength.size()))
                .limit(finding == null ? SHORTENING_RUNS : 1)
                .toList();
        for (int i = 0; i < tries.size() && !judge.isOutOfTime(); i++) {
            Result result = judge.alone(tries.get(i));
            observer.progress(message("stress.shortening", i + 1));
            boolean alike = result.verdict() == found.verdict() && !result.isNumberRight();
            if (alike
                    && (finding == null
                            ? result.agreesWith(judge.alone(tries.get(i)))
                            : result.answer()
                                    .equals(OptionalInt.of(finding.suspect().answer(tries.get(i)))))) {
                return Optional.of(result);
            }
        }
        return Optional.empty();
    }

    private void diagnosing() {
        observer.progress(message("stress.diagnosing", evidence.size()));
    }
}
