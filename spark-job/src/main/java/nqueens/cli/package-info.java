/** The entry point of the {@code queens} program. The commands are in {@code internal.cli}. */
@NullMarked
package nqueens.cli;

import org.jspecify.annotations.NullMarked;
