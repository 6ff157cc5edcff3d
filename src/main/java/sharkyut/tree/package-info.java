/** What a search did, step by step, as text, JSON and a picture. */
@NullMarked
package sharkyut.tree;

import org.jspecify.annotations.NullMarked;
