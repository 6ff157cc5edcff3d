package sharkyut.puzzle;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;

/** The first of a case's best lines, step by step. */
public interface Explanation {

    /** Lines of at most 80 columns that lead up to the answer, perhaps with the moves that nobody chooses. */
    String text(boolean moves);

    /** Writes one object a choice. */
    void writeSteps(JsonGenerator json, boolean moves) throws IOException;

    String svg(String title);
}
