/** The command verify. */
@NullMarked
package nqueens.cli.verify;

import org.jspecify.annotations.NullMarked;
