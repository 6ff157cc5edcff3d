package sharkyut.diagnosis;

import static sharkyut.output.Message.message;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.LongSupplier;
import java.util.function.Predicate;
import sharkyut.judge.Case;
import sharkyut.judge.Failure;
import sharkyut.judge.Judge;
import sharkyut.judge.Result;
import sharkyut.judge.Symptom;
import sharkyut.judge.Symptoms;
import sharkyut.judge.Verdict;
import sharkyut.language.Fault;
import sharkyut.output.Message;

/**
 * One look at a program. Each stage returns a value, and each value makes a new {@link Outcome} for the listener.
 * Results are taken in the order of the cases and work is limited by counts, so only the deadline depends on the
 * machine.
 */
public final class Stress {
    /** Is told of each step forward at once, since the next may never come. */
    public interface Listener {
        void accept(Outcome outcome) throws IOException;

        default void progress(Message status) {}
    }

    private final Plan plan;
    private final Listener listener;
    private final Session session;
    private final List<Case> suite;
    private final Hunt hunt;
    private final Symptoms symptoms;
    private final Probes probes;
    private Outcome outcome;

    public Stress(Plan plan, Judge judge, LongSupplier nanoClock, Listener listener) throws IOException {
        this.plan = plan;
        this.listener = listener;
        outcome = Outcome.start(plan);
        session = new Session(judge, nanoClock, this::heard);
        suite = Hunt.suite(plan.puzzle());
        hunt = new Hunt(plan, suite, session);
        symptoms = new Symptoms(session.judge(), suite);
        probes = new Probes(plan, suite, session);
    }

    public Outcome run() throws IOException {
        Optional<Result> found = firstFailure();
        session.endIn(plan.timeAfterHunt());
        try {
            if (found.isPresent()) {
                Failure failure = pastExtraText(examine(found.get()));
                if (failure.isAboutTheGame()) {
                    failure = shorten(failure);
                    compare(failure);
                    watch(failure);
                    name(failure); // last, as a slow program may use up all the time here
                }
            }
            publish(outcome.in(Outcome.State.DONE));
        } catch (Session.OutOfTimeException e) {
            publish(outcome.in(Outcome.State.OUT_OF_TIME));
        }
        return outcome;
    }

    private Optional<Result> firstFailure() throws IOException {
        Optional<Result> found = hunt.run(plan.mostCases(), plan.huntTime(), Result::passed);
        Hunt.Tally tally = outcome.tally();
        if (found.isEmpty()) {
            found = hunt.unseenSamples();
            Hunt.Tally all = outcome.tally();
            outcome = outcome.with(new Hunt.Tally(
                    (found.isEmpty() ? tally : all).cases(),
                    tally.cases() < plan.mostCases(),
                    all.millis(),
                    all.kilobytes()));
        }
        return found;
    }

    private Failure examine(Result result) throws IOException {
        publish(outcome.with(Failure.unexamined(result)).in(Outcome.State.EXAMINING));
        Failure failure = symptoms.examine(result);
        publish(outcome.with(failure));
        failure = failure.withFaults(session.judge());
        publish(outcome.with(failure).in(Outcome.State.DIAGNOSING));
        return failure;
    }

    /** Other text fails every case, so it hides whether a number is ever wrong. */
    private Failure pastExtraText(Failure failure) throws IOException {
        if (failure.symptom() != Symptom.EXTRA_OUTPUT || !failure.result().isRightAt(failure.place())) {
            return failure;
        }
        Predicate<Result> fine = result -> result.isRightAt(failure.place()) || result.wasStopped();
        Optional<Result> wrong = hunt.run(suite.size(), plan.timeAfterHunt().dividedBy(2), fine);
        return wrong.isPresent() ? examine(wrong.get()) : failure;
    }

    private Failure shorten(Failure failure) throws IOException {
        Optional<Result> simpler = new Shortening(plan.puzzle(), session, probes).simplerThan(failure);
        return simpler.isPresent() ? examine(simpler.get()) : failure;
    }

    private void compare(Failure failure) throws IOException {
        if (!failure.result().stderr().isBlank()) {
            publish(outcome.with(DebugOutput.of(
                    plan.puzzle(), session.judge(), failure.result().testCase())));
        }
    }

    private void watch(Failure failure) throws IOException {
        publish(Watching.of(plan, session, failure, listener::progress)
                .map(outcome::with)
                .orElse(outcome));
    }

    private void name(Failure failure) throws IOException {
        if (failure.answer().isPresent()) {
            new Naming(plan.puzzle(), session, probes, failure)
                    .find(hasLine() ? Naming.BRIEF : Naming.PATIENT, names -> publish(outcome.with(names)));
        }
        Optional<Result> unsteady = session.unsteady();
        if (unsteady.isPresent()) {
            publish(outcome.with(Names.NONE));
            examine(unsteady.get());
        }
    }

    /** Any stage may meet a crash. It is shown if it comes again. */
    private void heard(Result result) throws IOException {
        if (outcome.state() == Outcome.State.HUNTING) {
            publish(outcome.with(outcome.tally().plus(result)));
            listener.progress(message("stress.hunting", outcome.tally().cases(), plan.mostCases()));
            return;
        }
        listener.progress(message(
                hasLine() ? "stress.looking-further" : "stress.diagnosing",
                session.results().size()));
        boolean known = outcome.crash() != null
                || outcome.failures().stream().anyMatch(shown -> shown.result().verdict() == Verdict.RE);
        if (result.verdict() == Verdict.RE
                && !known
                && session.judge().run(result.testCase()).verdict() == Verdict.RE) {
            publish(outcome.withCrash(Failure.unexamined(result).withFaults(session.judge())));
        }
    }

    private boolean hasLine() {
        return (outcome.watch() != null && outcome.watch().stage() != null)
                || outcome.faults().stream().anyMatch(Fault::happened);
    }

    private void publish(Outcome next) throws IOException {
        outcome = next;
        listener.accept(next);
    }
}
