/** Repeated runs of the random methods, and their statistics. Not API. */
@NullMarked
package nqueens.experiment;

import org.jspecify.annotations.NullMarked;
