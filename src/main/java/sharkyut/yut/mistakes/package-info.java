/** The yut rules as people get them wrong. Nothing here is shared with the engine. */
@NullMarked
package sharkyut.yut.mistakes;

import org.jspecify.annotations.NullMarked;
