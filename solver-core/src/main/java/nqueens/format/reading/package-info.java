/** Splits other programs' text into lines, numbers and grids. */
@NullMarked
package nqueens.format.reading;

import org.jspecify.annotations.NullMarked;
