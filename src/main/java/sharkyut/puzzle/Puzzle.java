package sharkyut.puzzle;

import java.util.List;
import java.util.function.IntUnaryOperator;
import sharkyut.input.Format;
import sharkyut.tree.SearchTree;

/** One puzzle. Everywhere, a case is an {@code int[]} of its numbers in the judge's order, and is never modified. */
public interface Puzzle {
    Format format();

    default String name() {
        return format().name();
    }

    /** The user may give this in place of the puzzle's name. */
    String koreanName();

    /** What Baekjoon and Codetree call the problem. */
    List<String> titles();

    /** The judge's time limit. If the problem gives slow languages more time, the extension is applied to it. */
    int judgeSeconds(IntUnaryOperator extension);

    Solver newSolver();

    /** Tells a best game of a case, step by step. */
    Explanation explain(int[] numbers);

    /** Solves a case with the engine, and keeps each step of the search. */
    SearchTree tree(int[] numbers);

    /** Whether a case exercises the rules. The cases that a seed gives depend on this, so it must never change. */
    boolean isHard(int[] numbers);
}
