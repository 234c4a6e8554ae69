/** The command experiment. */
@NullMarked
package nqueens.cli.experiment;

import org.jspecify.annotations.NullMarked;
