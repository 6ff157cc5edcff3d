/** The shark rules as people get them wrong. Nothing here is shared with the engine. */
@NullMarked
package sharkyut.shark.mistakes;

import org.jspecify.annotations.NullMarked;
