/** What solving a puzzle and generating its cases need. */
@NullMarked
package sharkyut.puzzle;

import org.jspecify.annotations.NullMarked;
