package nqueens.spark;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import nqueens.search.Cancellation;
import nqueens.support.FileNames;
import org.apache.spark.SparkConf;
import org.apache.spark.SparkContext;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;

/**
 * A Spark context, with the user's notices and cancellation.
 *
 * @param ownsContext whether {@link #close} stops the context
 * @param name the name of its jobs
 */
public record Session(
    JavaSparkContext context,
    boolean ownsContext,
    String name,
    Consumer<String> notices,
    Cancellation cancellation)
    implements AutoCloseable {

  /** How often a wait for the cluster is reported. */
  static final long NOTICE_SECONDS = 15;

  /**
   * Starts a context, which {@link #close} stops. If this JVM has one already, the session uses
   * that as it is, and leaves it running. The name is that of the application and of its jobs. If
   * it is for counting, a cluster moves a task that keeps failing to another machine.
   *
   * @throws ClusterException if the master cannot be reached
   */
  public static Session start(
      String masterUrl,
      String name,
      boolean counting,
      Consumer<String> notices,
      Cancellation cancellation) {
    Optional<SparkContext> running = RunningContext.find();
    if (running.isPresent()) {
      return borrow(JavaSparkContext.fromSparkContext(running.get()), name, notices, cancellation);
    }
    Master master = new Master(masterUrl);
    FileNames.requireWorkingFolder();
    requireRecentSpark();
    master.checkReachable();
    SparkConf conf = SessionConf.create(master, name, counting);
    if (Kubernetes.isMaster(masterUrl)) {
      Kubernetes.reportRefusals(notices);
    }
    ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor();

    Runnable notice =
        () ->
            notices.accept("Still waiting for the master " + masterUrl + ", or for its executors.");
    Future<?> waiting =
        timer.scheduleAtFixedRate(notice, NOTICE_SECONDS, NOTICE_SECONDS, TimeUnit.SECONDS);
    try {
      return new Session(new JavaSparkContext(conf), true, name, notices, cancellation);
    } catch (Exception e) { // Scala throws checked exceptions that it does not declare.
      cancellation.check();
      throw ClusterException.summarising("Cannot start Spark on the master " + masterUrl, e);
    } finally {
      waiting.cancel(false);
      timer.shutdown();
    }
  }

  private static void requireRecentSpark() {
    Optional<String> refusal = SparkRelease.refusal();
    if (refusal.isPresent()) {
      throw new ClusterException(refusal.get(), null);
    }
  }

  /** Uses a context of the caller's, which {@link #close} leaves running. */
  static Session borrow(
      JavaSparkContext context, String name, Consumer<String> notices, Cancellation cancellation) {
    requireRecentSpark();
    SessionConf.checkSerializer(context.getConf());
    return new Session(context, false, name, notices, cancellation);
  }

  /** Returns a view of this session whose jobs have another cancellation. */
  public Session cancelledBy(Cancellation other) {
    return new Session(context, false, name, notices, other);
  }

  /** Returns a view of this session whose jobs have another name. */
  Session named(String other) {
    return new Session(context, false, other, notices, cancellation);
  }

  /** Called in a task, returns what tells that task that Spark has killed it. */
  static Cancellation taskCancellation() {
    return TaskContext.get()::isInterrupted;
  }

  boolean isRunning() {
    return !cancellation.isRequested() && !context.sc().isStopped();
  }

  /** Throws if the user has cancelled, or if Spark has stopped by itself. */
  void requireRunning() {
    cancellation.check();
    if (context.sc().isStopped()) {
      throw new ClusterException(
          "Spark has stopped: the master " + context.master() + " ended the application", null);
    }
  }

  void notice(String message) {
    notices.accept(message);
  }

  /** Gives the cause of a lack of executors, or where to look for it. */
  String whyNoExecutor() {
    return Kubernetes.isMaster(context.master())
        ? Kubernetes.whyNoExecutor()
        : "Check that the cluster has workers with enough free cores and memory.";
  }

  /** Returns the number of executors that are registered now. A local master has one. */
  int executors() {
    // Spark lists the driver among them.
    return context.isLocal() ? 1 : context.sc().getExecutorMemoryStatus().size() - 1;
  }

  /**
   * Runs a job, and hands each partition's elements to the handler as its task ends: once, and on
   * the calling thread. If the handler returns false or throws, the other tasks are cancelled.
   *
   * @throws CancellationException if the user cancels
   * @throws ClusterException if the job fails
   */
  <T> void run(JavaRDD<T> rdd, Job.Handler<T> handler) {
    try (Job<T> job = new Job<>(this)) {
      job.submit(rdd);
      while (job.pending() > 0) {
        Job.Result<T> result = job.poll();
        if (result != null && !handler.accept(result.partition(), result.elements())) {
          return;
        }
      }
    }
  }

  /** As {@link JavaRDD#collect}, with the notices, cancellation and errors of {@link #run}. */
  <T> List<T> collect(JavaRDD<T> rdd) {
    Map<Integer, List<T>> partitions = new TreeMap<>();
    run(
        rdd,
        (partition, elements) -> {
          partitions.put(partition, elements);
          return true;
        });
    return partitions.values().stream().flatMap(List::stream).toList();
  }

  @Override
  public void close() {
    if (ownsContext) {
      Logging.beforeStop();
      context.stop();
    }
  }
}
