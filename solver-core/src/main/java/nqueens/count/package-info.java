/** A count as plans and a formula: running it, its progress, shards, estimates and audits. */
@NullMarked
package nqueens.count;

import org.jspecify.annotations.NullMarked;
