package sharkyut.puzzle;

/** A search that can be used for one case after another, by one thread. */
public interface Solver {
    /** Solves a valid case, given as its numbers in the judge's order. */
    Solution solve(int[] numbers);

    default int answer(int[] numbers) {
        return solve(numbers).answer();
    }
}
