/** Stored counts and island snapshots, and the folders that hold them. */
@NullMarked
package nqueens.checkpoint;

import org.jspecify.annotations.NullMarked;
