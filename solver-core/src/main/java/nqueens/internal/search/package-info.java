/** How every search stops at the end of its budget, and what it then returns. */
@NullMarked
package nqueens.internal.search;

import org.jspecify.annotations.NullMarked;
