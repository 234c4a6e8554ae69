/** Finding and listing solutions by backtracking. */
@NullMarked
package nqueens.exact;

import org.jspecify.annotations.NullMarked;
