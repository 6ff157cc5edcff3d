package sharkyut.puzzle;

import java.util.List;
import sharkyut.input.Format;

/** One puzzle. Everywhere, a case is an {@code int[]} of its numbers in the judge's order, and is never modified. */
public interface Puzzle {
    Format format();

    default String name() {
        return format().name();
    }

    /** The problem's number at the judge, which may stand for its name. */
    String number();

    /** One line that says what is asked. */
    String summary();

    /** The input format and an example, for the help. */
    String inputHelp();

    Solver newSolver();

    Explanation explain(int[] numbers);

    /** Whether a case exercises the rules. Seeds depend on this, so it must never change its mind. */
    boolean isHard(int[] numbers);

    /** The fewest steps that a best line can have. */
    int shortestGame();

    /** A plain model of the real rules, to set beside those of the mistakes. */
    Rules rules();

    List<Mistake> mistakes();
}
