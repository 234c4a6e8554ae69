/** The forms that boards take, and the choice between them. */
@NullMarked
package nqueens.internal.reading.board;

import org.jspecify.annotations.NullMarked;
