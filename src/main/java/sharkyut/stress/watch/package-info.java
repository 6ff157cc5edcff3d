/** A watched run, from the trace to a finding, and a program's own debug output. */
@NullMarked
package sharkyut.stress.watch;

import org.jspecify.annotations.NullMarked;
