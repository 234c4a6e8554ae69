/** The families of units, and their order in each plan version and in the second plan. Not API. */
@NullMarked
package nqueens.parity.units;

import org.jspecify.annotations.NullMarked;
