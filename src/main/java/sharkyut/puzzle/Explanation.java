package sharkyut.puzzle;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;

/** The first of a case's best lines, step by step. */
public interface Explanation {
    /** The number of steps. */
    int length();

    /** Lines of at most 80 columns that lead up to the answer. */
    String text();

    /** Writes one object a step. */
    void writeSteps(JsonGenerator json) throws IOException;

    String svg();
}
