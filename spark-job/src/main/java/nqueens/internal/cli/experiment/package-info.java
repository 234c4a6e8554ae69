/** The command experiment. */
@NullMarked
package nqueens.internal.cli.experiment;

import org.jspecify.annotations.NullMarked;
