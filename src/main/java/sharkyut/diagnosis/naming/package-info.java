/** Which mistakes fit a program's answers. */
@NullMarked
package sharkyut.diagnosis.naming;

import org.jspecify.annotations.NullMarked;
