package sharkyut.rulebook;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import sharkyut.finding.Comparison;
import sharkyut.finding.Watch;
import sharkyut.finding.Watcher;
import sharkyut.input.NumberLines;
import sharkyut.puzzle.Puzzle;
import sharkyut.stress.naming.Mistake;
import sharkyut.stress.naming.Mistakes;
import sharkyut.stress.naming.Variant;

/** What is known of a puzzle beyond solving it: which cases test a program, and how a program can go wrong. */
public interface Rulebook {
    Puzzle puzzle();

    /** The mistakes that a program can have. */
    Mistakes<?> mistakes();

    /** The game as a program with these mistakes plays it. With none, the real game. */
    Variant under(List<Mistake> mistakes);

    /** Whether a case reaches the late part of a game, which few random ones do. */
    boolean isLate(int[] numbers);

    /** How much there is to follow in a case's games, at least 1. */
    default int size(int[] numbers) {
        return 1;
    }

    /** Whether a slip in any stage can show when this case is watched. */
    default boolean isTelling(int[] numbers) {
        return false;
    }

    /** Looks for the first difference in a program that failed on this case, perhaps with an answer. */
    Watch watch(Watcher program, int[] numbers, Optional<Integer> answer) throws IOException;
    /** Compares what a program printed with the real game. Unless a person asked, doubtful lines are passed over.
     * The answer is the program's own, if it is known. */
    Comparison compare(int[] numbers, NumberLines printed, boolean asked, Optional<Integer> answer) throws IOException;
}
