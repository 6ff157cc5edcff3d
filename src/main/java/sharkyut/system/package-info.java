/** What differs from one system to the next, and files that are written whole or not at all. */
@NullMarked
package sharkyut.system;

import org.jspecify.annotations.NullMarked;
