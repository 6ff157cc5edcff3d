/** The boards of the real game, and how to match against them those that a program printed or held. */
@NullMarked
package sharkyut.stress.shark.boards;

import org.jspecify.annotations.NullMarked;
