/**
 * What a count will give and cost, from samples of units, random probes and timed tasks. Not API.
 */
@NullMarked
package nqueens.estimate;

import org.jspecify.annotations.NullMarked;
