/** Finds the running total among a program's variables, and where it first differs from the real game's. */
@NullMarked
package sharkyut.stress.yut.watch;

import org.jspecify.annotations.NullMarked;
