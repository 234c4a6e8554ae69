/** The command line: the table of commands, and how a failure becomes an exit code. */
@NullMarked
package nqueens.internal.cli;

import org.jspecify.annotations.NullMarked;
