/** Tells a best yut game as text, JSON and a picture. */
@NullMarked
package sharkyut.yut.story;

import org.jspecify.annotations.NullMarked;
