/** What a unit of a parity plan is, in any version: weighted terms on the grid of its family. */
@NullMarked
package nqueens.internal.parity.units;

import org.jspecify.annotations.NullMarked;
