/** One run of a command: its limits, its output, and the end of all that it started. */
@NullMarked
package sharkyut.judge.process;

import org.jspecify.annotations.NullMarked;
