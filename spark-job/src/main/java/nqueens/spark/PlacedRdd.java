package nqueens.spark;

import java.io.Serializable;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.spark.Partition;
import org.apache.spark.SparkContext;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.rdd.EmptyRDD;
import scala.collection.Iterator;
import scala.reflect.ClassTag;

/**
 * One partition for each input, which may prefer some executors. {@code parallelize} and {@code
 * map} first load Jackson and the closure cleaner, which is a tenth of Spark's start.
 *
 * <p>It extends {@link EmptyRDD} for the constructor, which takes no {@code Seq}: see {@link
 * ScalaBridge}.
 */
final class PlacedRdd<I, R> extends EmptyRDD<R> implements Scala212Rdd {
  private static final long serialVersionUID = 1L;

  /** Computes the elements of a partition, on an executor. */
  @FunctionalInterface
  interface Computation<I, R> extends Serializable {
    List<R> run(I input, TaskContext context);
  }

  private record InputPartition<I>(int index, I input) implements Partition {}

  private final transient List<I> inputs;
  private final transient List<List<String>> locations;
  private final Computation<I, R> computation;

  PlacedRdd(
      SparkContext context,
      List<I> inputs,
      List<List<String>> locations,
      Computation<I, R> computation,
      Class<R> type) {
    super(context, ClassTag.apply(type));
    this.inputs = inputs;
    this.locations = locations;
    this.computation = computation;
  }

  /** Returns a partition for each input, on any executor. Java must be able to serialise them. */
  static <I, R> JavaRDD<R> anywhere(
      Session session, List<I> inputs, Computation<I, R> computation, Class<R> type) {
    List<List<String>> none = Collections.nCopies(inputs.size(), List.of());
    return new PlacedRdd<>(session.context().sc(), inputs, none, computation, type).toJavaRDD();
  }

  @Override
  public Partition[] getPartitions() {
    return IntStream.range(0, inputs.size())
        .mapToObj(index -> new InputPartition<>(index, inputs.get(index)))
        .toArray(Partition[]::new);
  }

  @Override
  public scala.collection.immutable.List<String> getPreferredLocations(Partition partition) {
    return ScalaBridge.toScala(locations.get(partition.index()));
  }

  @Override
  @SuppressWarnings("unchecked") // Spark hands back what getPartitions made.
  public Iterator<R> compute(Partition partition, TaskContext context) {
    I input = ((InputPartition<I>) partition).input();
    return ScalaBridge.toScala(computation.run(input, context)).iterator();
  }
}
