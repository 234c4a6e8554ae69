/** What every search shares: outcome, budget, cancellation and seeds. */
@NullMarked
package nqueens.search;

import org.jspecify.annotations.NullMarked;
