package sharkyut.finding;

import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import sharkyut.judge.language.Focus;
import sharkyut.judge.language.SourceFile;

/** The user's program under its language's watcher, once it has failed on a counterexample. */
public interface Watcher {
    /** A case to run, until so many changes have been seen. */
    @SuppressWarnings("ArrayRecordComponent") // runs are never compared
    record Run(int[] numbers, int mostChanges) {}

    /** A variable's new value, made of lists, maps, integers and nulls. */
    record Change(String variable, @Nullable Object value) {}

    SourceFile source();

    /** The changes in each run, in order. A run that crashes has those up to the crash. */
    List<List<Change>> follow(Focus focus, List<Run> runs) throws IOException;

    /** Runs the counterexample, and shows the tracker whatever may be a board. Tells whether it saw the whole run. */
    boolean followBoards(Tracker tracker) throws IOException;
}
