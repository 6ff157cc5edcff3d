/** Reads text as cases, and gives the line and column of any error. */
@NullMarked
package sharkyut.input;

import org.jspecify.annotations.NullMarked;
