/** The yut puzzle. Start with {@link sharkyut.yut.Search}. */
@NullMarked
package sharkyut.yut;

import org.jspecify.annotations.NullMarked;
