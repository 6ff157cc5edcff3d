/** How to build and run a source file in each language, and how to read its crash. */
@NullMarked
package sharkyut.judge.language;

import org.jspecify.annotations.NullMarked;
