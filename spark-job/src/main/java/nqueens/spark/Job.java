package nqueens.spark;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.apache.spark.SimpleFutureAction;
import org.apache.spark.api.java.JavaRDD;
import scala.Function1;
import scala.collection.Iterator;
import scala.jdk.javaapi.CollectionConverters;
import scala.runtime.BoxedUnit;

/** One Spark job whose results are taken as its tasks end, with no barrier. */
final class Job {
  private static final long POLL_MILLIS = 100;

  /** Takes the elements of one partition, and tells whether the job should go on. */
  @FunctionalInterface
  interface Handler<T> {
    boolean accept(int partition, List<T> elements);
  }

  private record Result<T>(int partition, List<T> elements) {}

  private Job() {}

  static <T> void run(Session session, JavaRDD<T> rdd, Handler<T> handler) {
    BlockingQueue<Result<T>> results = new LinkedBlockingQueue<>();
    SimpleFutureAction<BoxedUnit> job = null;
    try {
      job = submit(session, rdd, results);
      ExecutorWatch watch = new ExecutorWatch(session);
      for (int left = rdd.getNumPartitions(); left > 0; ) {
        // Read before the queue, so that what arrived before the end is still handled.
        boolean ended = job.isCompleted() || session.cancellation().isRequested();
        Result<T> result = results.poll(ended ? 0 : POLL_MILLIS, TimeUnit.MILLISECONDS);
        if (ended && !job.isCompleted()) {
          job.cancel();
        }
        if (result != null) {
          watch.sawExecutor();
          left = handler.accept(result.partition(), result.elements()) ? left - 1 : 0;
        } else if (ended) {
          session.cancellation().check();
          throw ClusterException.summarising(
              "The Spark job failed", job.value().get().failed().get());
        } else {
          watch.poll();
        }
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException("The job was interrupted");
    } finally {
      if (job != null && !job.isCompleted() && !session.context().sc().isStopped()) {
        job.cancel();
      }
    }
  }

  private static <T> SimpleFutureAction<BoxedUnit> submit(
      Session session, JavaRDD<T> rdd, Queue<Result<T>> results) {
    session.cancellation().check();
    if (session.context().sc().isStopped()) {
      throw new ClusterException(
          "Spark has stopped: the master " + session.context().master() + " ended the application",
          null);
    }
    List<Object> partitions = new ArrayList<>();
    IntStream.range(0, rdd.getNumPartitions()).forEach(partitions::add);
    return session
        .context()
        .sc()
        .submitJob(
            rdd.rdd(),
            new ToList<T>(),
            CollectionConverters.asScala(partitions).toList(),
            // This runs on the scheduler's event loop, so it only queues.
            (partition, elements) -> {
              results.add(new Result<>((Integer) partition, elements));
              return BoxedUnit.UNIT;
            },
            () -> BoxedUnit.UNIT);
  }

  private static final class ToList<T> implements Function1<Iterator<T>, List<T>>, Serializable {
    private static final long serialVersionUID = 1L;

    @Override
    public List<T> apply(Iterator<T> elements) {
      List<T> list = new ArrayList<>();
      while (elements.hasNext()) {
        list.add(elements.next());
      }
      return list;
    }
  }
}
