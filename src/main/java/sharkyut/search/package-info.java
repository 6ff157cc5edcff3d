/** What the two searches share. */
@NullMarked
package sharkyut.search;

import org.jspecify.annotations.NullMarked;
