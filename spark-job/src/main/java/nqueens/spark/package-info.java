/** Work on Spark: the session, Kryo registration and the jobs. */
@NullMarked
package nqueens.spark;

import org.jspecify.annotations.NullMarked;
