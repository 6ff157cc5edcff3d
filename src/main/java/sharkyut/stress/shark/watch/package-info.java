/** Finds the board among a program's variables, and where it first differs from the real game's. */
@NullMarked
package sharkyut.stress.shark.watch;

import org.jspecify.annotations.NullMarked;
