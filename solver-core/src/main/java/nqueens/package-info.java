/** The library's front door: {@link nqueens.Queens} counts, solves and lists in one call. */
@NullMarked
package nqueens;

import org.jspecify.annotations.NullMarked;
