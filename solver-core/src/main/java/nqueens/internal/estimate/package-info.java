/** The statistics behind an estimate: samples of units, random probes and timed runs. */
@NullMarked
package nqueens.internal.estimate;

import org.jspecify.annotations.NullMarked;
