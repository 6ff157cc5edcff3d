/** What leaves the program: messages, safe text, JSON, XML, pictures and whole files. */
@NullMarked
package sharkyut.output;

import org.jspecify.annotations.NullMarked;
