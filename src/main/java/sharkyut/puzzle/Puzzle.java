package sharkyut.puzzle;

import sharkyut.text.Format;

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
}
