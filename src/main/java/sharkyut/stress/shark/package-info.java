/** What stress knows of shark: its list of mistakes, and how to read a program's debug output. */
@NullMarked
package sharkyut.stress.shark;

import org.jspecify.annotations.NullMarked;
