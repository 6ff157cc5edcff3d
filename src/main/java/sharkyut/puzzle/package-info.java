/** What a puzzle offers to the rest of the program. */
@NullMarked
package sharkyut.puzzle;

import org.jspecify.annotations.NullMarked;
