/** From bytes to checked cases, with errors that point at a line and column. */
@NullMarked
package sharkyut.text;

import org.jspecify.annotations.NullMarked;
