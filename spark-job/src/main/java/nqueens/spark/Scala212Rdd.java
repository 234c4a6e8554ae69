package nqueens.spark;

import org.apache.spark.Partition;

/** Makes the compiler add to an RDD the method that Spark calls on Scala 2.12. */
interface Scala212Rdd {
  scala.collection.Seq<String> getPreferredLocations(Partition partition);
}
