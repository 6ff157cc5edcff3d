/** What stress knows of yut, and how to read a program's debug output. */
@NullMarked
package sharkyut.stress.yut;

import org.jspecify.annotations.NullMarked;
