/** What a mistake is, and which mistakes fit a program's answers. */
@NullMarked
package sharkyut.stress.naming;

import org.jspecify.annotations.NullMarked;
