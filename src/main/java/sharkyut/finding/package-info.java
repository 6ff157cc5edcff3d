/** What watching a program, or reading its debug output, can find. */
@NullMarked
package sharkyut.finding;

import org.jspecify.annotations.NullMarked;
