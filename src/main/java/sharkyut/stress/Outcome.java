package sharkyut.stress;

import static sharkyut.output.Message.say;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import sharkyut.judge.Failure;
import sharkyut.judge.Result;
import sharkyut.output.Columns;
import sharkyut.stress.naming.Names;

/**
 * All that a stress has found so far. Until the work has ended, it is what an interrupt would leave.
 *
 * @param crash a crash on some later input, if the counterexample itself is no crash
 */
public record Outcome(
        Plan plan,
        Ending ending,
        Tally tally,
        @Nullable Failure failure,
        WatchResult watch,
        @Nullable Comparison comparison,
        Names names,
        @Nullable Failure crash) {
    /** How the work ended. */
    public enum Ending {
        DONE,
        OUT_OF_TIME,
        INTERRUPTED
    }

    /** The numbers of cases run and of listed cases, the slowest run, and one that passed after a time-out. */
    public record Tally(
            long cases,
            int listed,
            @Nullable Result slowest,
            @Nullable Result excused) {
        /** Warns that a hunt which found nothing was cut short before its random cases, if it was. */
        public String shortfall() {
            return cases >= listed ? "" : Columns.wrap(say("stress.few-cases", cases, listed));
        }

        Tally plus(Result result, int moreCases) {
            boolean isSlowest = slowest == null
                    || result.usage().chargedMillis() > slowest.usage().chargedMillis();
            return new Tally(
                    cases + moreCases, listed, isSlowest ? result : slowest, result.isExcused() ? result : excused);
        }
    }

    /** The outcome before a failure has been looked into. */
    static Outcome of(Plan plan, Tally tally, @Nullable Failure failure) {
        return new Outcome(
                plan, Ending.INTERRUPTED, tally, failure, WatchResult.NONE, null, Names.none(List.of()), null);
    }

    public Optional<Finding> finding() {
        return Optional.ofNullable(watch.finding());
    }

    Outcome with(Ending how) {
        return new Outcome(plan, how, tally, failure, watch, comparison, names, crash);
    }

    Outcome with(WatchResult seen) {
        return new Outcome(plan, ending, tally, failure, seen, comparison, names, crash);
    }

    Outcome with(Comparison printed) {
        return new Outcome(plan, ending, tally, failure, watch, printed.read() > 0 ? printed : null, names, crash);
    }

    /** Adds the named mistakes, unless they contradict the finding. What was seen outranks what is inferred. */
    Outcome with(Names found) {
        Finding seen = watch.finding();
        boolean isRefuted = seen != null && plan.rulebook().contradicts(seen, found.mistakes());
        Names kept = isRefuted ? Names.none(found.answers()) : found;
        return new Outcome(plan, ending, tally, failure, watch, comparison, kept, crash);
    }

    Outcome withCrash(Failure later) {
        return new Outcome(plan, ending, tally, failure, watch, comparison, names, later);
    }
}
