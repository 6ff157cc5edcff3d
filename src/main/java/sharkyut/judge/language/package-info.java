/** One class a language: how to build, run and watch a source file, and how to read its crash. */
@NullMarked
package sharkyut.judge.language;

import org.jspecify.annotations.NullMarked;
