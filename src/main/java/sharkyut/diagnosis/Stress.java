package sharkyut.diagnosis;

import static sharkyut.output.Message.message;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import sharkyut.judge.Case;
import sharkyut.judge.Failure;
import sharkyut.judge.Judge;
import sharkyut.judge.Result;
import sharkyut.judge.Symptom;
import sharkyut.judge.Symptoms;
import sharkyut.judge.Verdict;
import sharkyut.output.Message;
import sharkyut.puzzle.Comparison;
import sharkyut.puzzle.Edit;
import sharkyut.puzzle.Generator;
import sharkyut.puzzle.Puzzle;
import sharkyut.puzzle.Watch;

/**
 * One look at a program, in stages. Results are taken in the order of the cases and work is limited by counts, so only
 * the deadline depends on the machine. Another thread may ask at any time what has been found.
 */
public final class Stress {
    private final Plan plan;
    private final Consumer<Message> progress;
    private final Consumer<Case> onCounterexample;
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
        this.progress = progress;
        this.onCounterexample = onCounterexample;
        session = new Session(judge, nanoClock, this::heard);
        suite = Hunt.suite(plan.puzzle());
        generator = new Generator(plan.puzzle(), plan.seed() + 1);
        symptoms = new Symptoms(session.judge(), suite);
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
            if (found.isPresent()) {
                diagnose(pastTheForm(examine(found.get()), hunt));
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
                && !names.edits().stream().allMatch(Edit::changesOnlyTheTotal);
        return new Outcome(
                plan, ending, cases, slowest, excused, failure, isRefuted ? null : watched, comparison, names, crash);
    }

    private void heard(Result result) {
        if (stage.isEmpty()) {
            cases = session.count();
            progress.accept(message(
                    cases < suite.size() + plan.given().size() ? "stress.hunting" : "stress.hunting-on", cases));
        }
        if (failure == null) {
            slowest = slowest == null
                            || result.usage().cpuMillis() > slowest.usage().cpuMillis()
                    ? result
                    : slowest;
            excused = result.isExcused() ? result : excused;
        } else {
            begin(stage);
        }
    }

    private void begin(String next) {
        stage = next;
        progress.accept(message("stress.found", message("stress.doing." + stage), session.count()));
    }

    /** A fault that was seen to happen stays, though a later counterexample draws only a warning. */
    private Failure examine(Result result) throws IOException {
        Failure earlier = failure;
        failure = Failure.unexamined(result);
        onCounterexample.accept(result.testCase());
        begin("examining");
        Failure examined = symptoms.examine(result);
        failure = examined;
        examined = examined.withFaults(session.judge());
        examined = earlier != null
                        && earlier.seenFault().isPresent()
                        && examined.seenFault().isEmpty()
                ? examined.with(earlier.faults())
                : examined;
        failure = examined;
        return examined;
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

    private void diagnose(Failure first) throws IOException {
        if (!first.isAboutTheGame() || first.isCostly()) {
            return;
        }
        Puzzle puzzle = plan.puzzle();
        int size = puzzle.size(first.result().testCase().numbers());
        Failure shown = watch(first, numbers -> puzzle.size(numbers) < size, true);
        Watch watched = watch;
        if (watched != null && watched.isUnclear()) {
            shown = watch(shown, puzzle::isTelling, false);
        }
        if (!shown.result().stderr().isBlank()) {
            Comparison compared =
                    DebugOutput.of(puzzle, session.judge(), shown.result().testCase());
            comparison = compared.read() > 0 ? compared : null;
        }
        if (shown.answer().isPresent()) {
            name(shown);
        }
        for (Result crashed : session.results().stream()
                .filter(result -> result.verdict() == Verdict.RE)
                .limit(1)
                .toList()) {
            boolean isNews = shown.result().verdict() != Verdict.RE
                    && session.run(crashed.testCase()).verdict() == Verdict.RE;
            crash = isNews ? Failure.unexamined(crashed).withFaults(session.judge()) : null;
        }
        if (session.unsteady().isPresent()) {
            names = Names.NONE;
            watch = null;
            comparison = null;
            examine(session.unsteady().get());
        }
    }

    /** Watches the smallest wanted game that fails. If there is none, it may make do with the one that it has. */
    private Failure watch(Failure known, Predicate<int[]> wanted, boolean anyWillDo) throws IOException {
        begin("shortening");
        Optional<Result> small = new Shortening(plan.puzzle(), session, generator).like(known, wanted);
        Failure shown = small.isPresent() ? examine(small.get()) : known;
        if (small.isPresent() || anyWillDo) {
            begin("watching");
            watch = Watching.of(plan, session.judge(), shown).orElse(null);
        }
        return shown;
    }

    private void name(Failure shown) throws IOException {
        begin("naming");
        Watch watched = watch;
        boolean hasLine = shown.seenFault().isPresent()
                || (watched != null && watched.stage() != null && watched.stage() != Watch.Stage.SCORE);
        var probes = new Probes(plan.puzzle(), suite, session, generator);
        new Naming(probes, shown.place(), hasLine ? Naming.Effort.BRIEF : Naming.Effort.PATIENT)
                .find(found -> names = found);
        session.run(shown.result().testCase()); // nothing predicts an unsteady program
    }
}
