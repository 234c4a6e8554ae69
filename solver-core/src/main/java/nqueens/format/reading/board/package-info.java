/** The forms that boards take, and the choice between them. */
@NullMarked
package nqueens.format.reading.board;

import org.jspecify.annotations.NullMarked;
