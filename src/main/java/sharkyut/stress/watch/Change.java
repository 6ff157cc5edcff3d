package sharkyut.stress.watch;

import org.jspecify.annotations.Nullable;

/**
 * A variable of a watched program has a new value.
 *
 * @param line the line of the source that ran last, or 0 if the debugger does not tell
 * @param value made of lists, maps, integers and nulls
 */
public record Change(int line, String variable, @Nullable Object value) {}
