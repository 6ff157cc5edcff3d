package sharkyut.puzzle;

import java.util.List;

/** A puzzle under some set of rules, right or wrong. Several threads may use one at once. */
public interface Variant extends Solver {
    default int answer(int[] numbers) {
        return solve(numbers).answer();
    }

    Explanation explain(int[] numbers);

    /** Makes the {@link Explanation#choices choices} of another variant's game, as far as these rules allow. */
    List<Step> follow(int[] numbers, List<Integer> choices);
}
