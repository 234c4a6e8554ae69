/** The commands solve and list. */
@NullMarked
package nqueens.internal.cli.solve;

import org.jspecify.annotations.NullMarked;
