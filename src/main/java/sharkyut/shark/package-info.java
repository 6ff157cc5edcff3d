/** The shark puzzle. Start with {@link sharkyut.shark.Search}. */
@NullMarked
package sharkyut.shark;

import org.jspecify.annotations.NullMarked;
