/** Repeated runs of the random methods, and their statistics. Not part of the API. */
@NullMarked
package nqueens.experiment;

import org.jspecify.annotations.NullMarked;
