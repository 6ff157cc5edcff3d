package sharkyut.finding;

import org.jspecify.annotations.Nullable;

/** Follows the variables of a watched program through one run. */
public interface Tracker {
    /** Takes a new value, made of lists, maps, integers and nulls. Returns false once it can hold no more. */
    boolean see(int line, String variable, @Nullable Object value);

    /** What follows is of another run. */
    default void beginRun() {}
}
