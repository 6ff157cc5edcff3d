/** The boards that a program printed or held, against the real game. */
@NullMarked
package sharkyut.shark.compare;

import org.jspecify.annotations.NullMarked;
