package nqueens.spark;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.apache.spark.ExceptionFailure;
import org.apache.spark.SparkContext;
import org.apache.spark.TaskFailedReason;
import org.apache.spark.TaskKilled;
import org.apache.spark.scheduler.AccumulableInfo;
import org.apache.spark.scheduler.SparkListener;
import org.apache.spark.scheduler.SparkListenerExecutorMetricsUpdate;
import org.apache.spark.scheduler.SparkListenerTaskEnd;
import org.apache.spark.scheduler.SparkListenerTaskStart;
import org.apache.spark.util.DoubleAccumulator;
import scala.Product;

/** Hears from Spark how the running tasks fare, until it is closed. */
final class TaskWatch extends SparkListener implements AutoCloseable {
  /**
   * A task that failed by a fault of its own or of its executor.
   *
   * @param host Spark's name for the machine
   */
  record Failure(String host, String executor, String reason, Optional<Throwable> exception) {}

  private static final long CATCH_UP_MILLIS = 2_000;

  private final SparkContext context;
  private final DoubleAccumulator progress;
  private final Map<Long, Double> progressByTask = new ConcurrentHashMap<>();
  private final Queue<Failure> failures = new ConcurrentLinkedQueue<>();
  private final Map<String, String> decliners = new ConcurrentHashMap<>();
  private final AtomicInteger retries = new AtomicInteger();
  private final long watchStartMillis = System.currentTimeMillis();
  private final AtomicLong firstStartMillis = new AtomicLong(Long.MAX_VALUE);

  private TaskWatch(SparkContext context) {
    this.context = context;
    this.progress = context.doubleAccumulator();
  }

  static TaskWatch start(Session session) {
    TaskWatch watch = new TaskWatch(session.context().sc());
    watch.context.addSparkListener(watch);
    return watch;
  }

  /** Returns what a task adds its progress to. An executor sends that with each heartbeat. */
  DoubleAccumulator progress() {
    return progress;
  }

  double progressOfRunningTasks() {
    return progressByTask.values().stream().mapToDouble(done -> done).sum();
  }

  boolean anyStarted() {
    return firstStartMillis.get() != Long.MAX_VALUE;
  }

  /** Returns how long it was until a task started, or has been. */
  Duration waited() {
    return Duration.ofMillis(
        Math.min(firstStartMillis.get(), System.currentTimeMillis()) - watchStartMillis);
  }

  /** Returns how many tasks failed or were lost with their executor. */
  int retries() {
    return retries.get();
  }

  /** Waits for the events of the tasks that have ended, as those trail the results. */
  void catchUp() {
    try {
      context.listenerBus().waitUntilEmpty(CATCH_UP_MILLIS);
    } catch (TimeoutException busy) {
      // Other work on a shared context may never let the queue run empty.
    }
  }

  /** Returns the host of each executor that has declined a task. */
  Map<String, String> decliners() {
    return decliners;
  }

  /** Returns the failures since the last call. */
  List<Failure> newFailures() {
    return Stream.generate(failures::poll).takeWhile(Objects::nonNull).toList();
  }

  @Override
  public void onTaskStart(SparkListenerTaskStart event) {
    progressByTask.put(event.taskInfo().taskId(), 0.0);
    firstStartMillis.accumulateAndGet(event.taskInfo().launchTime(), Math::min);
  }

  @Override
  public void onExecutorMetricsUpdate(SparkListenerExecutorMetricsUpdate event) {
    // The event's accumUpdates, each a task, a stage, its attempt and the task's accumulators.
    for (Product task : ScalaBridge.sequenceAt(event, 1, Product.class)) {
      for (AccumulableInfo info : ScalaBridge.sequenceAt(task, 3, AccumulableInfo.class)) {
        if (info.id() == progress.id()
            && info.update().isDefined()
            && info.update().get() instanceof Double done) {
          // A heartbeat may come after its task's end.
          progressByTask.replace((Long) task.productElement(0), done);
        }
      }
    }
  }

  @Override
  public void onTaskEnd(SparkListenerTaskEnd event) {
    progressByTask.remove(event.taskInfo().taskId());
    if (event.reason() instanceof TaskKilled killed) {
      CountFunction.hostThatDeclined(killed.reason())
          .ifPresent(host -> decliners.put(event.taskInfo().executorId(), host));
    }
    if (event.reason() instanceof TaskFailedReason && !(event.reason() instanceof TaskKilled)) {
      retries.incrementAndGet();
    }
    if (event.reason() instanceof TaskFailedReason failed && failed.countTowardsTaskFailures()) {
      Optional<Throwable> exception =
          failed instanceof ExceptionFailure thrown && thrown.exception().isDefined()
              ? Optional.of(thrown.exception().get())
              : Optional.empty();
      String reason = failed.toErrorString().lines().findFirst().orElse("");
      failures.add(
          new Failure(event.taskInfo().host(), event.taskInfo().executorId(), reason, exception));
    }
  }

  @Override
  public void close() {
    context.removeSparkListener(this);
  }
}
