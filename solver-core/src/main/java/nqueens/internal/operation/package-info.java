/** The parts of count, status and audit that their API types call. */
@NullMarked
package nqueens.internal.operation;

import org.jspecify.annotations.NullMarked;
