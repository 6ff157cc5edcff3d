package sharkyut.finding;

import java.io.IOException;
import sharkyut.language.SourceFile;

/** The user's program under its language's watcher, once it has failed on a counterexample. */
public interface Watcher {
    SourceFile source();

    /** Runs the counterexample, and shows the tracker whatever may be a board. Tells whether it saw the whole run. */
    boolean followBoards(Tracker tracker) throws IOException;
}
