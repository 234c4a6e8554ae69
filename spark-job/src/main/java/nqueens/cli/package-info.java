/** The {@code queens} program: its table of commands, and how a failure becomes an exit code. */
@NullMarked
package nqueens.cli;

import org.jspecify.annotations.NullMarked;
