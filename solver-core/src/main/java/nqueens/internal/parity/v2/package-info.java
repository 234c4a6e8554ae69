/** The numbering of version 2 of the parity plan, which new counts use. */
@NullMarked
package nqueens.internal.parity.v2;

import org.jspecify.annotations.NullMarked;
