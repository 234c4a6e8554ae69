/** Recounts units for an audit, with none of the lists, matrices or kernels of the counter. */
@NullMarked
package nqueens.parity.audit;

import org.jspecify.annotations.NullMarked;
