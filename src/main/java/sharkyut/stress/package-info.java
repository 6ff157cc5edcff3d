/** Finds an input that breaks a program, and the mistake behind it. */
@NullMarked
package sharkyut.stress;

import org.jspecify.annotations.NullMarked;
