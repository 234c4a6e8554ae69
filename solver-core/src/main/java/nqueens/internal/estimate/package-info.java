/** The statistics behind an estimate: samples of units, random probes and timed tasks. */
@NullMarked
package nqueens.internal.estimate;

import org.jspecify.annotations.NullMarked;
