/** What running tasks in one JVM needs: threads, a clock and a cache of plans. */
@NullMarked
package nqueens.internal.running;

import org.jspecify.annotations.NullMarked;
