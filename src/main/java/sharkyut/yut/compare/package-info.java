/** The games that a program printed, against the real rules. */
@NullMarked
package sharkyut.yut.compare;

import org.jspecify.annotations.NullMarked;
