package sharkyut.puzzle;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;

/** A best game of a case, step by step. Of several equally good games, it is the first. */
public interface Explanation {
    /** Tells the game in lines of at most 80 columns. The moves are those that nobody chooses, such as a fish's. */
    String text(boolean moves);

    /** Writes one JSON object for each choice in the game. */
    void writeSteps(JsonGenerator json, boolean moves) throws IOException;

    String svg(String title);
}
