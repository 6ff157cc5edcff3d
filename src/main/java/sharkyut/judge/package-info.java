/** Runs a program on cases and gives verdicts. */
@NullMarked
package sharkyut.judge;

import org.jspecify.annotations.NullMarked;
