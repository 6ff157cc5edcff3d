/** What the diagnosis needs of a puzzle. */
@NullMarked
package sharkyut.rulebook;

import org.jspecify.annotations.NullMarked;
