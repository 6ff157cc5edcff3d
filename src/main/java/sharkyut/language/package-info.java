/** One class a language: how to build, run and watch a source file, and how to read its crash. */
@NullMarked
package sharkyut.language;

import org.jspecify.annotations.NullMarked;
