/** The commands solve and list. */
@NullMarked
package nqueens.cli.solve;

import org.jspecify.annotations.NullMarked;
