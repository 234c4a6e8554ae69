/** What a JVM and a Spark context need before the first job. */
@NullMarked
package nqueens.spark.setup;

import org.jspecify.annotations.NullMarked;
