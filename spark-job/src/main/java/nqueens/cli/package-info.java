/** The command line, one small class a command: parse, call, print. */
@NullMarked
package nqueens.cli;

import org.jspecify.annotations.NullMarked;
