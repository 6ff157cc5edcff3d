/** Tells a best shark game as text, JSON and a picture. */
@NullMarked
package sharkyut.shark.story;

import org.jspecify.annotations.NullMarked;
