/** The commands solve and list. Not API. */
@NullMarked
package nqueens.cli.solve;

import org.jspecify.annotations.NullMarked;
