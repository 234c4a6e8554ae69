/** Counts a unit: it builds each colour's matrix in pieces that fit the memory, and multiplies. */
@NullMarked
package nqueens.parity.matrix;

import org.jspecify.annotations.NullMarked;
