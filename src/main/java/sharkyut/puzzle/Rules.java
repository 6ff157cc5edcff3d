package sharkyut.puzzle;

/** A puzzle's plain rules, right or with mistakes in them. Several threads may use them at once. */
public interface Rules extends Solver {
    Explanation explain(int[] numbers);
}
