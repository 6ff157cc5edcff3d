/** The stages of stress, their outcome, and its text and JSON. {@code Stress.run} is the whole of it. */
@NullMarked
package sharkyut.stress;

import org.jspecify.annotations.NullMarked;
