/** Counts that others have published. They check a total, and never stand in for one. */
@NullMarked
package nqueens.internal.published;

import org.jspecify.annotations.NullMarked;
