/** The numbering of the second plan, which checks a count. Like a plan version, it is frozen. */
@NullMarked
package nqueens.internal.parity.second;

import org.jspecify.annotations.NullMarked;
