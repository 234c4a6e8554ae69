/** Lists the placements of a class or of a shade, as masks of their diagonals. Not API. */
@NullMarked
package nqueens.parity.placement;

import org.jspecify.annotations.NullMarked;
