/** Mistakes, as mistakes to a model of a puzzle's rules. */
@NullMarked
package sharkyut.mistake;

import org.jspecify.annotations.NullMarked;
