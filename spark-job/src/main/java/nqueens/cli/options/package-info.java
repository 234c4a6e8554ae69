/** The options that several families of commands share, and the readers of numbers. */
@NullMarked
package nqueens.cli.options;

import org.jspecify.annotations.NullMarked;
