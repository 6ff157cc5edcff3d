/** The rules once more, plain and easy to change, and a game told as text, JSON and a picture. */
@NullMarked
package sharkyut.shark.game;

import org.jspecify.annotations.NullMarked;
