package sharkyut.puzzle;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import sharkyut.input.Format;
import sharkyut.input.NumberLines;

/** One puzzle. Everywhere, a case is an {@code int[]} of its numbers in the judge's order, and is never modified. */
public interface Puzzle {
    Format format();

    default String name() {
        return format().name();
    }

    /** Like the problem's number at the judge, this may stand for its name. */
    String koreanName();

    /** The time that the judge allowed a language, which gets this extension where the problem gives one. */
    int judgeSeconds(IntUnaryOperator extension);

    Solver newSolver();

    /** Whether a case exercises the rules. Seeds depend on this, so it must never change its mind. */
    boolean isHard(int[] numbers);

    /** Whether a case reaches the late part of a game, which few random ones do. */
    boolean isLate(int[] numbers);

    /** The mistakes that a program can have. */
    Edits<?> edits();

    /** The game as a program with these mistakes plays it. With none, the real game. */
    Variant under(List<Edit> edits);

    /** How much there is to follow in a case's games, at least 1. */
    default int size(int[] numbers) {
        return 1;
    }

    /** Whether a slip in any stage can show when this case is watched. */
    default boolean isTelling(int[] numbers) {
        return false;
    }

    /** Nothing, unless programs play the puzzle move by move on a board that can be watched. */
    default Optional<Tracker> tracker(int[] numbers) {
        return Optional.empty();
    }

    /** Compares what a program printed with the real game. Unless a person asked, doubtful lines are passed over. */
    Comparison compare(int[] numbers, NumberLines printed, boolean asked) throws IOException;
}
