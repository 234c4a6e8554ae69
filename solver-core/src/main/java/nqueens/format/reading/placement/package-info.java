/** The forms that placements take, and the choice between them. */
@NullMarked
package nqueens.format.reading.placement;

import org.jspecify.annotations.NullMarked;
