/** The forms that placements take, and the choice between them. */
@NullMarked
package nqueens.internal.reading.placement;

import org.jspecify.annotations.NullMarked;
