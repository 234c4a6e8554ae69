/** What the builders of {@code nqueens} run: counts, audits, checks and certificates. Not API. */
@NullMarked
package nqueens.operation;

import org.jspecify.annotations.NullMarked;
