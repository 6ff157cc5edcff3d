/** Solves a stream of cases and prints the answers in order. */
@NullMarked
package sharkyut.batch;

import org.jspecify.annotations.NullMarked;
