package sharkyut.puzzle;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.List;

/** The first of a case's best lines, step by step. */
public interface Explanation {

    /** What was chosen at each turn: a piece, or a cell. */
    List<Integer> choices();

    /** Every move, chosen or not. */
    List<Step> steps();

    /** Lines of at most 80 columns that lead up to the answer, perhaps with the moves that nobody chooses. */
    String text(boolean moves);

    /** Writes one object a choice. */
    void writeSteps(JsonGenerator json, boolean moves) throws IOException;

    String svg();
}
