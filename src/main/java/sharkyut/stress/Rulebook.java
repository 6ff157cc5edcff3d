package sharkyut.stress;

import java.io.IOException;
import sharkyut.puzzle.Puzzle;
import sharkyut.stress.naming.Mistakes;
import sharkyut.stress.watch.Watcher;

/** What stress knows of a puzzle: which cases test a program, and how a program can go wrong. */
public interface Rulebook {
    Puzzle puzzle();

    Mistakes<?> mistakes();

    /** Whether a case reaches the late part of a game, which few random ones do. */
    boolean isLate(int[] numbers);

    /** How many steps a person has to follow to check this case. The smallest counterexample is the one to show. */
    int size(int[] numbers);

    /** Looks for where a program's variables first differ from the real game. */
    WatchResult watch(Watcher watcher) throws IOException;

    /** Compares what a program printed on a case with the real game. */
    Comparison compare(int[] numbers, DebugOutput printed) throws IOException;
}
