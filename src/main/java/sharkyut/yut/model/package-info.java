/** The rules once more, plain and editable, and the mistakes to them. */
@NullMarked
package sharkyut.yut.model;

import org.jspecify.annotations.NullMarked;
