package sharkyut.puzzle;

/** A puzzle's plain rules, right or with mistakes in them. Several threads may use them at once. */
public interface Rules extends Solver {
    default int answer(int[] numbers) {
        return solve(numbers).answer();
    }

    Explanation explain(int[] numbers);
}
