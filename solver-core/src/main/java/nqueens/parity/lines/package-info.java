/** Sets of rows and of columns, the terms that they define, and the moment bound. Not API. */
@NullMarked
package nqueens.parity.lines;

import org.jspecify.annotations.NullMarked;
