package nqueens.spark;

import java.util.List;
import nqueens.count.Heap;
import nqueens.count.HeapTooSmallException;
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
    CountFunction count = new CountFunction(Workshop.publish(work), settings, localHeap(tasks));
    try (Job<Report> job = new Job<>(session)) {
      int next = 0;
      while (next < tasks.size() || job.pending() > 0) {
        if (next < tasks.size() && job.pending() < BATCH + 2 * slotsNow()) {
          List<Task> batch = tasks.subList(next, Math.min(next + BATCH, tasks.size()));
          job.submit(new TaskRdd(context.sc(), batch, count).toJavaRDD());
          next += batch.size();
        }
        Job.Result<Report> result = job.poll();
        if (result == null) {
          listener.idle();
        } else {
          result.elements().forEach(listener::accept);
        }
      }
    } catch (ClusterException failure) {
      throw unwrapped(failure);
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

  private static RuntimeException unwrapped(ClusterException failure) {
    for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
      if (cause instanceof HeapTooSmallException tooSmall) {
        return tooSmall;
      }
    }
    return failure;
  }
}
