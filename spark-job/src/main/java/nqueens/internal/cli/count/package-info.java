/** The commands count, estimate, status and audit. */
@NullMarked
package nqueens.internal.cli.count;

import org.jspecify.annotations.NullMarked;
