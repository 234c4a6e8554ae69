/** A board and its constraints, a placement, symmetries and fitness. */
@NullMarked
package nqueens.board;

import org.jspecify.annotations.NullMarked;
