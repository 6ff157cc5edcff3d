/** Records how a program's variables change, with a debugger for each language. */
@NullMarked
package sharkyut.stress.watch;

import org.jspecify.annotations.NullMarked;
