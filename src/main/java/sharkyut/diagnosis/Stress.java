package sharkyut.diagnosis;

import static sharkyut.output.Message.message;

import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import sharkyut.diagnosis.Naming.Effort;
import sharkyut.finding.Comparison;
import sharkyut.finding.Watch;
import sharkyut.judge.Case;
import sharkyut.judge.Failure;
import sharkyut.judge.Judge;
import sharkyut.judge.Result;
import sharkyut.judge.Symptom;
import sharkyut.judge.Symptoms;
import sharkyut.judge.Verdict;
import sharkyut.language.Fault;
import sharkyut.mistake.Edit;
import sharkyut.mistake.Part;
import sharkyut.output.Message;
import sharkyut.puzzle.Generator;
import sharkyut.rulebook.Rulebook;

/**
 * One look at a program, in stages. Results are taken in the order of the cases and work is limited by counts, so only
 * the deadline depends on the machine. Another thread may ask at any time what has been found.
 */
public final class Stress {
    private final Plan plan;
    private final Consumer<Message> progress;
    private final Consumer<Case> onCounterexample;
    private final Judge judge;
    private final Session session;
    private final List<Case> suite;
    private final Generator generator;
    private final Symptoms symptoms;

    private String stage = "";
    private volatile long cases;
    private volatile @Nullable Result slowest;
    private volatile @Nullable Result excused;
    private volatile @Nullable Failure failure;
    private volatile @Nullable Watch watch;
    private volatile @Nullable Comparison comparison;
    private volatile Names names = Names.NONE;
    private volatile @Nullable Failure crash;

    public Stress(
            Plan plan, Judge judge, LongSupplier nanoClock, Consumer<Message> progress, Consumer<Case> onCounterexample)
            throws IOException {
        this.plan = plan;
        this.judge = judge;
        this.progress = progress;
        this.onCounterexample = onCounterexample;
        session = new Session(judge, nanoClock, this::heard);
        suite = Hunt.suite(plan.rulebook());
        generator = new Generator(plan.puzzle(), plan.seed() + 1);
        symptoms = new Symptoms(judge, suite);
    }

    public Outcome run() throws IOException {
        var hunt = new Hunt(plan, suite, session);
        Optional<Result> found = hunt.run(plan.mostCases(), plan.huntTime(), Result::passed);
        if (found.isEmpty()) {
            stage = "samples";
            found = hunt.unseenSamples();
        }
        session.endIn(plan.timeAfterHunt());
        try {
            Failure first = found.isEmpty() ? null : pastTheForm(examine(found.get()), hunt);
            if (first != null && first.isAboutTheGame() && !first.isCostly()) {
                diagnose(first);
            }
            return outcome(Outcome.Ending.DONE);
        } catch (Session.OutOfTimeException e) {
            return outcome(Outcome.Ending.OUT_OF_TIME);
        }
    }

    /** A name that changes the game speaks against a watch that found only the total wrong. */
    public Outcome outcome(Outcome.Ending ending) {
        Watch watched = watch;
        boolean isRefuted = watched != null
                && watched.stage() == Watch.Stage.SCORE
                && !names.edits().stream().map(Edit::part).allMatch(Part::changesOnlyTheTotal);
        return new Outcome(
                plan, ending, cases, slowest, excused, failure, isRefuted ? null : watched, comparison, names, crash);
    }

    private void heard(Result result) {
        if (failure != null) {
            begin(stage);
            return;
        }
        slowest = slowest == null || result.cpuMillis() > slowest.cpuMillis() ? result : slowest;
        excused = result.isExcused() ? result : excused;
        cases = stage.isEmpty() || !result.passed() ? session.count() : cases;
        progress.accept(
                message(cases < suite.size() + plan.given().size() ? "stress.hunting" : "stress.hunting-on", cases));
    }

    private void begin(String next) {
        stage = next;
        progress.accept(message("stress.found", message("stress.doing." + stage), session.count()));
    }

    /** A fault that was seen to happen stays, though a later counterexample draws only a warning. */
    private Failure examine(Result result) throws IOException {
        Optional<Fault> earlier = Optional.ofNullable(failure).flatMap(Failure::seenFault);
        failure = Failure.unexamined(result);
        watch = null;
        onCounterexample.accept(result.testCase());
        begin("examining");
        failure = symptoms.examine(result);
        Failure found = failure.withFaults(judge);
        failure = earlier.isPresent() && found.seenFault().isEmpty() ? found.with(List.of(earlier.get())) : found;
        return failure;
    }

    /** Other text or slowness fails every case, so it hides whether a number is ever wrong. */
    private Failure pastTheForm(Failure first, Hunt hunt) throws IOException {
        if (!first.result().isRightAt(first.place()) || first.symptom() == Symptom.UNSTEADY) {
            return first;
        }
        Predicate<Result> fine = result -> result.isRightAt(first.place()) || result.wasStopped();
        Optional<Result> wrong = hunt.run(suite.size(), plan.timeAfterHunt().dividedBy(2), fine);
        return wrong.isPresent() ? examine(wrong.get()) : first;
    }

    /** The smallest game is the easiest to follow. If watching it does not tell, a richer one may. */
    private void diagnose(Failure first) throws IOException {
        Rulebook rulebook = plan.rulebook();
        int size = rulebook.size(first.result().testCase().numbers());
        Failure shown = shorten(first, numbers -> rulebook.size(numbers) < size).orElse(first);
        if (watch(shown).filter(Watch::isUnclear).isPresent()
                && shorten(shown, rulebook::isTelling).isPresent()) {
            shown = Objects.requireNonNull(failure);
            watch(shown);
        }
        if (!shown.result().stderr().isBlank()) {
            Comparison compared = DebugOutput.of(rulebook, judge, shown.result().testCase());
            comparison = compared.read() > 0 ? compared : null;
        }
        if (shown.answer().isPresent()) {
            name(shown);
        }
        Optional<Result> crashed = session.first(result -> result.verdict() == Verdict.RE);
        if (crashed.isPresent() && shown.result().verdict() != Verdict.RE) {
            crash = Failure.unexamined(session.run(crashed.get().testCase())).withFaults(judge);
        }
        if (session.first(Result::isUnsteady).isPresent()) { // nothing predicts such a program
            names = Names.NONE;
            comparison = null;
            crash = null;
            examine(session.first(Result::isUnsteady).get());
        }
    }

    private Optional<Failure> shorten(Failure known, Predicate<int[]> wanted) throws IOException {
        begin("shortening");
        Optional<Result> small = new Shortening(plan.rulebook(), session, generator).like(known, wanted);
        return small.isPresent() ? Optional.of(examine(small.get())) : Optional.empty();
    }

    private Optional<Watch> watch(Failure shown) throws IOException {
        begin("watching");
        watch = Watching.of(plan, judge, shown).orElse(null);
        return Optional.ofNullable(watch);
    }

    private void name(Failure shown) throws IOException {
        begin("naming");
        boolean isLocated = shown.seenFault().isPresent()
                || (watch != null && watch.stage() != null && watch.stage() != Watch.Stage.SCORE);
        var probes = new Probes(plan.rulebook(), suite, session, generator);
        new Naming(probes, shown.place(), isLocated ? Effort.BRIEF : Effort.PATIENT).find(found -> names = found);
        session.run(shown.result().testCase()); // one more chance to show that it is unsteady
    }
}
