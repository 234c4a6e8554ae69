/** Stored progress, in immutable files on a local disk or a Hadoop file system. */
@NullMarked
package nqueens.checkpoint;

import org.jspecify.annotations.NullMarked;
