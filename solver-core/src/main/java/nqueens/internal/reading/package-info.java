/** Splits other programs' text into lines, numbers and grids. */
@NullMarked
package nqueens.internal.reading;

import org.jspecify.annotations.NullMarked;
