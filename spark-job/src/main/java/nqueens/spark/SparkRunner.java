package nqueens.spark;

import java.util.List;
import nqueens.count.Heap;
import nqueens.count.Report;
import nqueens.count.RunSettings;
import nqueens.count.Runner;
import nqueens.count.Schedule;
import nqueens.count.Task;
import nqueens.count.Work;
import nqueens.count.Workshop;
import nqueens.internal.running.Clusters;
import org.apache.spark.api.java.JavaSparkContext;
import org.jspecify.annotations.Nullable;

/**
 * Runs work on Spark, one task to an RDD partition. Spark's driver keeps kilobytes for each task of
 * a job, so tasks go in batches, each submitted long before the last has ended.
 */
public final class SparkRunner implements Runner {
  private static final int BATCH = 4096;

  private final Session session;

  /** Runs in a session, which stays open. */
  public SparkRunner(Session session) {
    this.session = session;
  }

  @Override
  public void run(Work work, RunSettings settings, Listener listener) {
    session.requireRunning();
    JavaSparkContext context = session.context();
    int slots =
        context.isLocal()
            ? new Master(context.master()).localThreads()
            : Math.max(Clusters.ASSUMED_SLOTS, context.defaultParallelism());
    Schedule tasks = new Schedule(work, settings, slots);
    OtherHosts hosts =
        settings.counter() == RunSettings.Counter.AUDITOR && !context.isLocal()
            ? OtherHosts.ask(session)
            : OtherHosts.none();
    TaskFailures failures = new TaskFailures(listener);
    try (TaskWatch watch = TaskWatch.start(session);
        Job<Report> job = new Job<>(session)) {
      CountFunction count =
          new CountFunction(Workshop.publish(work), settings, localHeap(tasks), watch.progress());
      int next = 0;
      while (next < tasks.size() || job.pending() > 0) {
        if (next < tasks.size() && job.pending() < BATCH + 2 * slotsNow()) {
          List<Task> batch = List.copyOf(tasks.subList(next, Math.min(next + BATCH, tasks.size())));
          // Spark asks for a task's locations on a thread of its own, so they are found beforehand.
          List<List<String>> locations =
              batch.stream().map(task -> hosts.avoiding(listener.hostsToAvoid(task))).toList();
          job.submit(new TaskRdd(context.sc(), batch, locations, count).toJavaRDD());
          next += batch.size();
        }
        failures.addAll(watch.newFailures());
        pass(job.poll(), watch, listener);
      }
      failures.addAll(watch.newFailures());
    } catch (ClusterException failure) {
      throw failures.explain(failure);
    }
  }

  private static void pass(
      Job.@Nullable Result<Report> result, TaskWatch watch, Listener listener) {
    if (result != null) {
      result.elements().forEach(listener::accept);
    } else if (watch.anyStarted()) {
      listener.advanced(watch.progressOfRunningTasks());
      listener.idle();
    } else {
      listener.waiting();
    }
  }

  private int slotsNow() {
    session.requireRunning();
    return session.context().defaultParallelism();
  }

  private @Nullable Heap localHeap(Schedule tasks) {
    JavaSparkContext context = session.context();
    if (!context.isLocal()) {
      return null;
    }
    int threads = Math.min(new Master(context.master()).localThreads(), Math.max(1, tasks.size()));
    return Heap.here(threads, Submission.localHeapOwner());
  }
}
