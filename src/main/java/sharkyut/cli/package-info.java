/** The commands: each reads its options, calls the other packages and prints. */
@NullMarked
package sharkyut.cli;

import org.jspecify.annotations.NullMarked;
