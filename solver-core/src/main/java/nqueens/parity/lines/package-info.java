/** Sets of rows and of columns, the grid of row sets, and the bound that rules some of them out. */
@NullMarked
package nqueens.parity.lines;

import org.jspecify.annotations.NullMarked;
