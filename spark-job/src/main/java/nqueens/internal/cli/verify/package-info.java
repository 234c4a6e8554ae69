/** The command verify. */
@NullMarked
package nqueens.internal.cli.verify;

import org.jspecify.annotations.NullMarked;
