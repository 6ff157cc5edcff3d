package sharkyut.diagnosis;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import sharkyut.judge.Case;
import sharkyut.judge.Failure;
import sharkyut.language.Fault;
import sharkyut.puzzle.Comparison;
import sharkyut.puzzle.Watch;

/**
 * All that is known so far.
 *
 * @param failures the first counterexample, and those that took its place
 * @param crash one met later, in a program whose counterexample is none
 */
public record Outcome(
        Plan plan,
        State state,
        Hunt.Tally tally,
        List<Failure> failures,
        Names names,
        @Nullable Failure crash,
        @Nullable Comparison comparison,
        @Nullable Watch watch) {
    /** How far the work has come, or how it ended. */
    public enum State {
        HUNTING,
        EXAMINING,
        DIAGNOSING,
        DONE,
        OUT_OF_TIME,
        INTERRUPTED
    }

    public static Outcome start(Plan plan) {
        return new Outcome(plan, State.HUNTING, Hunt.Tally.NONE, List.of(), Names.NONE, null, null, null);
    }

    public boolean hasEnded() {
        return state.compareTo(State.DONE) >= 0;
    }

    Optional<Failure> failure() {
        return failures.stream().reduce((earlier, later) -> later);
    }

    public Optional<Case> counterexample() {
        return failure().map(failure -> failure.result().testCase());
    }

    /** Those of the latest counterexample that has any, unless only an earlier one saw a fault happen. */
    List<Fault> faults() {
        Predicate<List<Fault>> happened = faults -> faults.stream().anyMatch(Fault::happened);
        return failures.stream()
                .map(Failure::faults)
                .filter(faults -> !faults.isEmpty())
                .reduce((earlier, later) -> happened.test(earlier) && !happened.test(later) ? earlier : later)
                .orElse(List.of());
    }

    public Outcome in(State next) {
        return new Outcome(plan, next, tally, failures, names, crash, comparison, watch);
    }

    Outcome with(Hunt.Tally counted) {
        return new Outcome(plan, state, counted, failures, names, crash, comparison, watch);
    }

    /** More about the counterexample, or a new one. */
    Outcome with(Failure failure) {
        boolean same = counterexample().equals(Optional.of(failure.result().testCase()));
        List<Failure> all = Stream.concat(
                        failures.stream().limit(failures.size() - (same ? 1L : 0L)), Stream.of(failure))
                .toList();
        return new Outcome(plan, state, tally, all, names, crash, comparison, watch);
    }

    Outcome with(Names named) {
        return new Outcome(plan, state, tally, failures, named.after(names), crash, comparison, watch);
    }

    Outcome withCrash(Failure met) {
        return new Outcome(plan, state, tally, failures, names, met, comparison, watch);
    }

    Outcome with(Comparison compared) {
        return new Outcome(plan, state, tally, failures, names, crash, compared.read() > 0 ? compared : null, watch);
    }

    Outcome with(Watch watched) {
        return new Outcome(plan, state, tally, failures, names, crash, comparison, watched);
    }
}
