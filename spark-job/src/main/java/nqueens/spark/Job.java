package nqueens.spark;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import nqueens.search.TaskPool;
import org.apache.spark.SimpleFutureAction;
import org.apache.spark.SparkContext;
import org.apache.spark.api.java.JavaRDD;
import org.jspecify.annotations.Nullable;
import scala.Function0;
import scala.Function1;
import scala.Function2;
import scala.collection.Iterator;
import scala.runtime.BoxedUnit;

/**
 * Work on Spark whose results are taken as its tasks end, with no barrier. More partitions may be
 * submitted while it runs. Closing it cancels what is left. One thread uses it.
 */
final class Job<T> implements AutoCloseable {
  private static final long POLL_MILLIS = 100;

  /** Takes the elements of one partition, and tells whether the job should go on. */
  @FunctionalInterface
  interface Handler<T> {
    boolean accept(int partition, List<T> elements);
  }

  record Result<T>(int partition, List<T> elements) {}

  private final Session session;

  private final BlockingQueue<Result<T>> results = new LinkedBlockingQueue<>();
  private final List<SimpleFutureAction<?>> running = new ArrayList<>();
  private int submitted;
  private int pending;
  private long executorSeenNanos = System.nanoTime();
  private long noticesGiven;
  private @Nullable Throwable firstFailure;

  Job(Session session) {
    this.session = session;
  }

  /**
   * Queues the partitions of an RDD behind those that are there, and numbers them on from those.
   */
  void submit(JavaRDD<T> rdd) {
    session.requireRunning();
    List<Object> partitions = new ArrayList<>();
    IntStream.range(0, rdd.getNumPartitions()).forEach(partitions::add);
    int first = submitted;
    // This runs on the scheduler's event loop, so it only queues.
    Function2<Object, List<T>, BoxedUnit> queue =
        (partition, elements) -> {
          results.add(new Result<>(first + (Integer) partition, elements));
          return BoxedUnit.UNIT;
        };
    Function0<BoxedUnit> noResult = () -> BoxedUnit.UNIT;
    SparkContext context = session.context().sc();
    Object[] arguments = {
      rdd.rdd(), new ToList<T>(), ScalaBridge.toScala(partitions), queue, noResult
    };
    running.add(
        named(
            context,
            session.name(),
            () -> (SimpleFutureAction<?>) ScalaBridge.call(context, "submitJob", arguments)));
    submitted += partitions.size();
    pending += partitions.size();
  }

  /** Returns the number of partitions whose results have not been taken. */
  int pending() {
    return pending;
  }

  /**
   * Waits briefly for a result. Those that arrived before a failure or a cancellation come first.
   *
   * @throws CancellationException if the user cancels
   * @throws ClusterException if the job fails
   */
  @Nullable Result<T> poll() {
    Throwable failure = failure();
    boolean ended = failure != null || session.cancellation().isRequested();
    if (ended) {
      close();
    }
    Result<T> result = take(ended ? 0 : POLL_MILLIS);
    if (result != null) {
      pending--;
      sawExecutor();
      return result;
    }
    session.cancellation().check();
    if (failure != null) {
      throw ClusterException.summarising("The Spark job failed", failure);
    }
    noteLackOfExecutors();
    return null;
  }

  @Override
  public void close() {
    for (SimpleFutureAction<?> job : running) {
      if (!job.isCompleted() && !session.context().sc().isStopped()) {
        job.cancel();
      }
    }
  }

  private void noteLackOfExecutors() {
    long waited = TimeUnit.NANOSECONDS.toSeconds(System.nanoTime() - executorSeenNanos);
    if (waited < (noticesGiven + 1) * Session.NOTICE_SECONDS) {
      return;
    }
    if (session.executors() > 0) {
      sawExecutor();
    } else {
      noticesGiven++;
      session.notice(
          "No executor has been granted for %s s. %s".formatted(waited, session.whyNoExecutor()));
    }
  }

  private void sawExecutor() {
    executorSeenNanos = System.nanoTime();
    noticesGiven = 0;
  }

  private @Nullable Throwable failure() {
    running.removeIf(job -> job.isCompleted() && job.value().get().isSuccess());
    if (firstFailure == null) {
      // The first one is kept, because the others are cancelled for it.
      firstFailure =
          running.stream()
              .filter(job -> job.isCompleted() && job.value().get().isFailure())
              .map(job -> job.value().get().failed().get())
              .findFirst()
              .orElse(null);
    }
    return firstFailure;
  }

  private @Nullable Result<T> take(long millis) {
    try {
      return results.poll(millis, TimeUnit.MILLISECONDS);
    } catch (InterruptedException e) {
      throw TaskPool.failureOfWait(e);
    }
  }

  private static final class ToList<T> implements Function1<Iterator<T>, List<T>>, Serializable {
    private static final long serialVersionUID = 1L;

    @Override
    public List<T> apply(Iterator<T> elements) {
      return ScalaBridge.toJava(elements);
    }
  }

  /** Names the jobs that an action submits, as Spark would show a line of this program instead. */
  private static <T> T named(SparkContext context, String name, Supplier<T> action) {
    Map<String, @Nullable String> before = new HashMap<>();
    for (String property : List.of("callSite.short", "spark.job.description")) {
      before.put(property, context.getLocalProperty(property));
      context.setLocalProperty(property, name);
    }
    try {
      return action.get();
    } finally {
      before.forEach(context::setLocalProperty);
    }
  }
}
