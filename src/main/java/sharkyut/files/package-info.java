/** Writes files whole or not at all. */
@NullMarked
package sharkyut.files;

import org.jspecify.annotations.NullMarked;
