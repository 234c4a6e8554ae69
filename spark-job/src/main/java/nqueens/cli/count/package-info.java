/** The commands count, estimate, status and audit. */
@NullMarked
package nqueens.cli.count;

import org.jspecify.annotations.NullMarked;
