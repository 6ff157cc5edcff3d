/** What leaves the program: messages, safe text, JSON, XML and pictures. */
@NullMarked
package sharkyut.output;

import org.jspecify.annotations.NullMarked;
