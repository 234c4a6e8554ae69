/**
 * The library's operations. Start at {@link nqueens.Queens}: it counts, solves and lists in one
 * call, and leads to counts that can be followed, stored, resumed and audited.
 */
@NullMarked
package nqueens;

import org.jspecify.annotations.NullMarked;
