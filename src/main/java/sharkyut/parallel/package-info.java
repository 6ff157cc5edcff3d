/** Work on several threads, with the results in order. */
@NullMarked
package sharkyut.parallel;

import org.jspecify.annotations.NullMarked;
