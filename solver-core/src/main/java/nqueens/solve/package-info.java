/** The choice of a method, and islands that resume from their checkpoint. Not API. */
@NullMarked
package nqueens.solve;

import org.jspecify.annotations.NullMarked;
