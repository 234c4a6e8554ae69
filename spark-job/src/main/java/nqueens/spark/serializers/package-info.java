/** Kryo serializers for all that travels between Spark's driver and its executors. */
@NullMarked
package nqueens.spark.serializers;

import org.jspecify.annotations.NullMarked;
