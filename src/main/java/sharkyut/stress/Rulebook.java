package sharkyut.stress;

import java.io.IOException;
import java.util.List;
import java.util.function.Consumer;
import sharkyut.puzzle.Puzzle;
import sharkyut.stress.naming.Mistake;
import sharkyut.stress.naming.Mistakes;
import sharkyut.stress.watch.Watcher;

/** What stress knows of a puzzle: which cases test a program, and how a program can go wrong. */
public interface Rulebook {
    Puzzle puzzle();

    Mistakes<?> mistakes();

    /** Whether a case reaches the late part of a game, which few random ones do. */
    boolean isLate(int[] numbers);

    /** How many steps it takes to check this case, by default one a number. The smallest counterexample is shown. */
    default int size(int[] numbers) {
        return numbers.length;
    }

    /** Whether a case is rich enough for a second watch. None is for a watch that has inputs of its own. */
    default boolean isTelling(int[] numbers) {
        return false;
    }

    /** Looks for where a program's variables first differ from the real game. The listener gets what stands so far. */
    WatchResult watch(Watcher watcher, Consumer<WatchResult> listener) throws IOException;

    /** Whether a program with just these mistakes could not have done what the watch saw. */
    boolean contradicts(Finding seen, List<Mistake> mistakes);

    /** Says what the names of places in a report mean, if it has any that need it. */
    default String legend(String report) {
        return "";
    }

    /** Says where the game of a program with these mistakes first parts from the real one, if that is easy to tell. */
    default String parting(List<Mistake> mistakes, int[] numbers) {
        return "";
    }

    /** Compares what a program printed on a case with the real game. */
    Comparison compare(int[] numbers, DebugOutput printed) throws IOException;
}
