/** The command experiment. Not API. */
@NullMarked
package nqueens.cli.experiment;

import org.jspecify.annotations.NullMarked;
