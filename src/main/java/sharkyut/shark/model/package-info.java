/** The rules once more, plain and editable, and the edits to them. */
@NullMarked
package sharkyut.shark.model;

import org.jspecify.annotations.NullMarked;
