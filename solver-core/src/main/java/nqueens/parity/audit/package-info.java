/** Recounts units with none of the lists, matrices or kernels of the counter. Not API. */
@NullMarked
package nqueens.parity.audit;

import org.jspecify.annotations.NullMarked;
