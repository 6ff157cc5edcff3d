package sharkyut.stress.shark.boards;

/**
 * A board that a program printed or held.
 *
 * @param time its order among all that was seen
 * @param line of the debug output, or of the source that made it
 */
public record Frame(Layout layout, long time, long line) {}
