package sharkyut.stress.naming;

import sharkyut.puzzle.Explanation;
import sharkyut.puzzle.Solver;

/** A puzzle under some set of rules, right or wrong. Several threads may use one at once. */
public interface Variant extends Solver {
    default int answer(int[] numbers) {
        return solve(numbers).answer();
    }

    Explanation explain(int[] numbers);

    /** Says where this game first parts from the real one. It is empty for shark, whose watch shows that better. */
    default String firstDifference(int[] numbers) {
        return "";
    }
}
