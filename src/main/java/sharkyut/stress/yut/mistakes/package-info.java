/** The mistakes that a yut program can have. */
@NullMarked
package sharkyut.stress.yut.mistakes;

import org.jspecify.annotations.NullMarked;
