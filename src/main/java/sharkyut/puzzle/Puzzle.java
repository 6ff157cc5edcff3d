package sharkyut.puzzle;

import java.io.IOException;
import java.util.List;
import sharkyut.input.Format;
import sharkyut.input.NumberLines;

/** One puzzle. Everywhere, a case is an {@code int[]} of its numbers in the judge's order, and is never modified. */
public interface Puzzle {
    Format format();

    default String name() {
        return format().name();
    }

    /** The problem's number at the judge, which may stand for its name. */
    String number();

    Solver newSolver();

    default Explanation explain(int[] numbers) {
        return under(List.of()).explain(numbers);
    }

    /** Whether a case exercises the rules. Seeds depend on this, so it must never change its mind. */
    boolean isHard(int[] numbers);

    /** The mistakes that a program can have. */
    Edits<?> edits();

    /** The game as a program with these mistakes plays it. With none, the real game. */
    Variant under(List<Edit> edits);

    /** Holds what a program printed against the real game. Unless a person asked, doubtful lines are passed over. */
    Comparison compare(int[] numbers, NumberLines printed, boolean asked) throws IOException;
}
