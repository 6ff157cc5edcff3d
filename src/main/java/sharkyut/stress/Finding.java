package sharkyut.stress;

import java.util.Map;
import sharkyut.output.Message;

/** Where a watched program first leaves the real game. */
public interface Finding {
    /** Its JSON, each value a number or a string: the stage, the variable, and the puzzle's own. */
    Map<String, Object> fields();

    /** One sentence for the report's last lines. */
    Message cause();
}
