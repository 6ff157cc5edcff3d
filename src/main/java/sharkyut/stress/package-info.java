/** The stages of stress, their outcome, and its text and JSON. Start with {@code Stress.run}. */
@NullMarked
package sharkyut.stress;

import org.jspecify.annotations.NullMarked;
