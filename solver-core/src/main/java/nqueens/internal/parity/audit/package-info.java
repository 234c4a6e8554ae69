/** Recounts units for an audit, with none of the lists, matrices or kernels of the counter. */
@NullMarked
package nqueens.internal.parity.audit;

import org.jspecify.annotations.NullMarked;
