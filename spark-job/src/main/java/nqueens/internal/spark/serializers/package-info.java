/** Kryo serializers for all that travels between Spark's driver and its executors. */
@NullMarked
package nqueens.internal.spark.serializers;

import org.jspecify.annotations.NullMarked;
