/** Lists the placements of one class, each as a mask of its diagonals and a code of its rows. */
@NullMarked
package nqueens.parity.placement;

import org.jspecify.annotations.NullMarked;
