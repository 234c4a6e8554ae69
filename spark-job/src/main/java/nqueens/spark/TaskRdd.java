package nqueens.spark;

import java.util.List;
import java.util.stream.IntStream;
import nqueens.count.Report;
import nqueens.count.Task;
import org.apache.spark.Dependency;
import org.apache.spark.Partition;
import org.apache.spark.SparkContext;
import org.apache.spark.TaskContext;
import org.apache.spark.rdd.RDD;
import scala.collection.Iterator;
import scala.collection.immutable.Seq;
import scala.jdk.javaapi.CollectionConverters;
import scala.reflect.ClassTag;

/**
 * The reports of some tasks, one to a partition. {@code parallelize} and {@code map} would do the
 * same, but they first load Jackson and the closure cleaner, which is a tenth of Spark's start.
 */
final class TaskRdd extends RDD<Report> {
  private static final long serialVersionUID = 1L;

  private record TaskPartition(int index, Task task) implements Partition {}

  private final transient List<Task> tasks;
  private final transient List<List<String>> locations;
  private final CountFunction count;

  TaskRdd(
      SparkContext context, List<Task> tasks, List<List<String>> locations, CountFunction count) {
    super(
        context,
        CollectionConverters.asScala(List.<Dependency<?>>of()).toList(),
        ClassTag.apply(Report.class));
    this.tasks = tasks;
    this.locations = locations;
    this.count = count;
  }

  @Override
  public Partition[] getPartitions() {
    return IntStream.range(0, tasks.size())
        .mapToObj(index -> new TaskPartition(index, tasks.get(index)))
        .toArray(Partition[]::new);
  }

  @Override
  public Seq<String> getPreferredLocations(Partition partition) {
    return CollectionConverters.asScala(locations.get(partition.index())).toList();
  }

  @Override
  public Iterator<Report> compute(Partition partition, TaskContext context) {
    Report report = count.run(((TaskPartition) partition).task(), context);
    return CollectionConverters.asScala(List.of(report).iterator());
  }
}
