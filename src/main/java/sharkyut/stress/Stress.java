package sharkyut.stress;

import static sharkyut.output.Message.message;
import static sharkyut.output.Message.say;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import java.util.function.Predicate;
import sharkyut.judge.Case;
import sharkyut.judge.Failure;
import sharkyut.judge.Judge;
import sharkyut.judge.Result;
import sharkyut.judge.Symptom;
import sharkyut.judge.Symptoms;
import sharkyut.judge.Verdict;
import sharkyut.judge.language.Fault;
import sharkyut.judge.process.Limits;
import sharkyut.output.Message;
import sharkyut.puzzle.Generator;
import sharkyut.stress.Naming.Effort;
import sharkyut.stress.naming.Names;
import sharkyut.stress.naming.Probes;
import sharkyut.stress.watch.UnwatchableException;
import sharkyut.stress.watch.Watcher;

/**
 * One look at a program, in stages. Results are taken in the order of the cases and work is limited by counts, so a
 * seed repeats a report unless a time limit is met. Another thread may ask at any time what has been found.
 */
public final class Stress {
    private final Plan plan;
    private final Consumer<Message> progress;
    private final Consumer<Case> onCounterexample;
    private final Judge judge;
    private final Session session;
    private final List<Case> suite;
    private final Hunt hunt;
    private final Generator generator;
    private final Symptoms symptoms;

    private volatile Outcome outcome;

    public Stress(
            Plan plan, Judge judge, LongSupplier nanoClock, Consumer<Message> progress, Consumer<Case> onCounterexample)
            throws IOException {
        this.plan = plan;
        this.judge = judge;
        this.progress = progress;
        this.onCounterexample = onCounterexample;
        session = new Session(judge, nanoClock);
        suite = Hunt.suite(plan.rulebook());
        hunt = Hunt.of(plan, suite, session);
        generator = new Generator(plan.puzzle(), plan.seed() + 1);
        symptoms = new Symptoms(judge, suite);
        outcome = Outcome.of(plan, new Outcome.Tally(0, hunt.listed().size(), null, null), null);
    }

    public Outcome outcome() {
        return outcome;
    }

    public Outcome run() throws IOException {
        Optional<Result> found = findFailure();
        session.endIn(plan.timeAfterHunt());
        try {
            if (found.isPresent()) {
                diagnose(pastTheForm(examine(found.get())));
            }
            return outcome.with(Outcome.Ending.DONE);
        } catch (Session.OutOfTimeException e) {
            return outcome.with(Outcome.Ending.OUT_OF_TIME);
        }
    }

    /** Hunts, and then runs the samples that a short hunt left out. Those count among the cases only if one fails. */
    private Optional<Result> findFailure() throws IOException {
        session.tell(result -> count(result, 1));
        int least = plan.finishesListed() ? hunt.listed().size() : 1;
        Optional<Result> found = hunt.run(least, plan.mostCases(), plan.huntTime(), Result::passed);
        session.tell(result -> count(result, result.passed() ? 0 : 1));
        return found.isPresent() ? found : hunt.unseenSamples();
    }

    private void count(Result result, int moreCases) {
        outcome = Outcome.of(plan, outcome.tally().plus(result, moreCases), null);
        long cases = outcome.tally().cases();
        progress.accept(message(cases < hunt.listed().size() ? "stress.hunting" : "stress.hunting-on", cases));
    }

    private void begin(String stage) {
        Runnable show = () -> progress.accept(message("stress.found", message(stage), session.count()));
        session.tell(result -> show.run());
        show.run();
    }

    /** Starts afresh from a new counterexample. A fault seen on the last one is kept if this one has only warnings. */
    private Failure examine(Result result) throws IOException {
        Optional<Fault> earlier = Optional.ofNullable(outcome.failure()).flatMap(Failure::seenFault);
        show(Failure.unexamined(result));
        onCounterexample.accept(result.testCase());
        begin("stress.doing.examining");
        Failure found = show(symptoms.examine(result)).withFaults(judge, plan.source());
        return show(earlier.isPresent() && found.seenFault().isEmpty() ? found.with(List.of(earlier.get())) : found);
    }

    private Failure show(Failure failure) {
        outcome = Outcome.of(plan, outcome.tally(), failure);
        return failure;
    }

    /**
     * Extra text or slowness fails every case, so after such a failure the hunt goes on for a wrong number, unless the
     * program is too slow for that to get far.
     */
    private Failure pastTheForm(Failure first) throws IOException {
        boolean isVerySlow = first.result().usage().chargedMillis() > Limits.LET_FINISH.toMillis();
        if (!first.result().isRightAt(first.place()) || first.symptom() == Symptom.UNSTEADY || isVerySlow) {
            return first;
        }
        Predicate<Result> fine = result -> result.isRightAt(first.place()) || result.wasStopped();
        Optional<Result> wrong =
                hunt.run(1, hunt.listed().size(), plan.timeAfterHunt().dividedBy(2), fine);
        return wrong.isPresent() ? examine(wrong.get()) : first;
    }

    private void diagnose(Failure first) throws IOException {
        if (!first.isAboutTheGame()) {
            keepAnswers(first);
            return;
        }
        if (first.isCostly()) {
            watch(first);
            return;
        }
        Failure shown = shortenAndWatch(first);
        if (!shown.result().stderr().isBlank()) {
            outcome = outcome.with(DebugOutput.of(plan.rulebook(), judge, shown));
        }
        if (shown.answer().isPresent()) {
            name(shown);
        }
        Optional<Result> unsteady = session.results().filter(Result::isUnsteady).findFirst();
        Optional<Result> crashed = session.results()
                .filter(result -> result.verdict() == Verdict.RE)
                .findFirst();
        if (unsteady.isPresent()) { // no mistake can predict a program whose answers vary
            examine(unsteady.get());
        } else if (crashed.isPresent() && shown.result().verdict() != Verdict.RE) {
            outcome = outcome.withCrash(Failure.unexamined(crashed.get()).withFaults(judge, plan.source()));
        }
    }

    /** The smallest game is the easiest to follow. If watching it leaves the cause unclear, a richer one is tried. */
    private Failure shortenAndWatch(Failure first) throws IOException {
        Rulebook rulebook = plan.rulebook();
        int size = rulebook.size(first.testCase().numbers());
        Failure small = shorten(first, numbers -> rulebook.size(numbers) < size).orElse(first);
        watch(small);
        if (!outcome.watch().foundVariable() || outcome.finding().isPresent()) {
            return small;
        }
        Optional<Failure> rich = shorten(small, rulebook::isTelling);
        if (rich.isPresent()) {
            watch(rich.get());
        }
        return rich.orElse(small);
    }

    private Optional<Failure> shorten(Failure known, Predicate<int[]> wanted) throws IOException {
        begin("stress.doing.shortening");
        Optional<Result> small = new Shortening(plan.rulebook(), session, generator).like(known, wanted);
        return small.isPresent() ? Optional.of(examine(small.get())) : Optional.empty();
    }

    private void keepAnswers(Failure shown) {
        outcome = outcome.with(Names.none(session.answers(shown.place())));
    }

    /** The answers so far are kept first, since the things to check go by them if the time runs out. */
    private void watch(Failure shown) throws IOException {
        keepAnswers(shown);
        if (plan.source() != null) {
            begin("stress.doing.watching");
            Consumer<WatchResult> note = seen -> outcome = outcome.with(seen);
            note.accept(watch(plan.rulebook(), new Watcher(plan.source(), judge, shown), note));
        }
    }

    /** A program that floods its output can be watched up to there, unlike one that meets another limit. */
    static WatchResult watch(Rulebook rulebook, Watcher watcher, Consumer<WatchResult> listener) throws IOException {
        if (watcher.failure().isCostly() && watcher.failure().result().verdict() != Verdict.OLE) {
            return WatchResult.nothing(say("watch.not-tried"));
        }
        try {
            return rulebook.watch(watcher, listener);
        } catch (UnwatchableException why) {
            return WatchResult.nothing(String.valueOf(why.getMessage()));
        }
    }

    private void name(Failure shown) throws IOException {
        begin("stress.doing.naming");
        boolean isLocated = shown.isExplainedByFault() || outcome.finding().isPresent();
        var probes = new Probes(plan.puzzle(), suite, session::isNew, generator);
        Effort effort = isLocated ? Effort.BRIEF : Effort.PATIENT;
        new Naming(plan.rulebook().mistakes(), session, probes, shown.place(), effort)
                .find(names -> outcome = outcome.with(names));
        session.run(shown.testCase()); // a last run may show that its answer varies
    }
}
