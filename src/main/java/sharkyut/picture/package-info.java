/** Draws storyboards as SVG. */
@NullMarked
package sharkyut.picture;

import org.jspecify.annotations.NullMarked;
