package sharkyut.shark.compare;

/**
 * A board that a program printed or held.
 *
 * @param time its order among all that was seen
 * @param line of the debug output, or of the source that made it
 */
record Frame(Layout layout, long time, long line) {}
