package sharkyut.finding;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Follows the variables of a watched program through one game. */
public interface Tracker {
    /** Takes a new value, made of lists, maps, integers and nulls. Returns false once it can hold no more. */
    boolean see(int line, String variable, @Nullable Object value);

    /** The answer is empty if the program gave none. The records may end before the run did. */
    Watch conclude(Optional<Integer> answer, boolean cutShort);
}
