package sharkyut.diagnosis;

import org.jspecify.annotations.Nullable;
import sharkyut.finding.Comparison;
import sharkyut.finding.Watch;
import sharkyut.judge.Failure;
import sharkyut.judge.Result;

/**
 * All that a stress has found.
 *
 * @param cases how many the hunt ran
 * @param excused a run of the hunt that failed only beside others
 * @param crash one met later, in a program whose counterexample is none
 */
public record Outcome(
        Plan plan,
        Ending ending,
        long cases,
        @Nullable Result slowest,
        @Nullable Result excused,
        @Nullable Failure failure,
        @Nullable Watch watch,
        @Nullable Comparison comparison,
        Names names,
        @Nullable Failure crash) {
    /** How the work ended. */
    public enum Ending {
        DONE,
        OUT_OF_TIME,
        INTERRUPTED
    }
}
