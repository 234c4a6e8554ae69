/** Repeated runs of the random methods, and their statistics. */
@NullMarked
package nqueens.experiment;

import org.jspecify.annotations.NullMarked;
