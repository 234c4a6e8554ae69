/** A count as plans and a formula: its shards, schedule and tasks, and running them on threads. */
@NullMarked
package nqueens.count;

import org.jspecify.annotations.NullMarked;
