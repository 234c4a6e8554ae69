/**
 * The numbering of version 1 of the parity plan. It is frozen, because checkpoints store units by
 * number: a change belongs in a new version beside it.
 */
@NullMarked
package nqueens.internal.parity.v1;

import org.jspecify.annotations.NullMarked;
