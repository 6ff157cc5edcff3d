/** Finds an input that breaks a program, and the mistake behind it. */
@NullMarked
package sharkyut.diagnosis;

import org.jspecify.annotations.NullMarked;
