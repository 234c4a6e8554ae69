package nqueens.spark;

import java.util.List;
import java.util.Optional;
import nqueens.count.Heap;
import nqueens.count.Report;
import nqueens.count.RunSettings;
import nqueens.count.Runner;
import nqueens.count.Schedule;
import nqueens.count.Task;
import nqueens.count.Work;
import nqueens.count.Workshop;
import nqueens.internal.running.Clusters;
import org.apache.spark.api.java.JavaRDD;
import org.jspecify.annotations.Nullable;

/**
 * Runs work on Spark, one task to an RDD partition. Spark's driver keeps kilobytes for each task of
 * a job, so tasks go in batches, each submitted long before the last has ended.
 */
public final class SparkRunner implements Runner {
  static final int BATCH = 4096;

  /** Counting the slots visits every executor, so it is not done for each result. */
  private static final double RECOUNT_SLOTS_SECONDS = 0.1;

  private final Session session;
  private @Nullable ClusterUsage usage;
  private int slots;
  private long slotsCountedNanos;

  /** Runs in a session, which stays open. */
  public SparkRunner(Session session) {
    this.session = session;
  }

  @Override
  public void run(Work work, RunSettings settings, Listener listener) {
    boolean local = session.context().isLocal();
    slots = Slots.now(session);
    Schedule tasks =
        new Schedule(work, settings, local ? slots : Math.max(Clusters.ASSUMED_SLOTS, slots));
    OtherHosts hosts =
        settings.counter() == RunSettings.Counter.AUDITOR && !local
            ? OtherHosts.ask(session)
            : OtherHosts.none();
    TaskFailures failures = new TaskFailures(listener);
    UsageMeter meter = new UsageMeter(work);
    slotsCountedNanos = System.nanoTime();
    try (TaskWatch watch = TaskWatch.start(session);
        Job<Report> job = new Job<>(session)) {
      CountFunction count =
          new CountFunction(
              Workshop.publish(work), settings, local ? localHeap(tasks) : null, watch.progress());
      try {
        int next = 0;
        while (next < tasks.size() || job.pending() > 0) {
          if (next < tasks.size() && needsBatch(job.pending(), slots)) {
            int end = Math.min(next + BATCH, tasks.size());
            job.submit(batch(List.copyOf(tasks.subList(next, end)), count, hosts, listener));
            next = end;
          }
          failures.addAll(watch.newFailures());
          pass(job.poll(), watch, meter, listener);
          countSlots(meter);
        }
        watch.catchUp();
        failures.addAll(watch.newFailures());
      } finally {
        // A time limit ends a run through the listener.
        usage = local ? null : meter.usage(watch.retries());
      }
    } catch (ClusterException failure) {
      throw failures.explain(failure);
    }
  }

  /** Tells how the last run used the cluster. It is empty under a local master. */
  public Optional<ClusterUsage> usage() {
    return Optional.ofNullable(usage);
  }

  /** Keeps a task waiting for every slot, so that none is idle between batches. */
  static boolean needsBatch(int pendingTasks, int slots) {
    return pendingTasks < BATCH + 2 * slots;
  }

  private JavaRDD<Report> batch(
      List<Task> tasks, CountFunction count, OtherHosts hosts, Listener listener) {
    // Spark asks for a task's locations on a thread of its own, so they are found beforehand.
    List<List<String>> locations =
        tasks.stream().map(task -> hosts.avoiding(listener.hostsToAvoid(task))).toList();
    return new PlacedRdd<>(session.context().sc(), tasks, locations, count, Report.class)
        .toJavaRDD();
  }

  private static void pass(
      Job.@Nullable Result<Report> result, TaskWatch watch, UsageMeter meter, Listener listener) {
    if (result != null) {
      result.elements().forEach(meter::add);
      result.elements().forEach(listener::accept);
    } else if (watch.anyStarted()) {
      listener.advanced(watch.progressOfRunningTasks());
      listener.idle();
    } else {
      listener.waiting();
    }
  }

  private void countSlots(UsageMeter meter) {
    long now = System.nanoTime();
    double seconds = (now - slotsCountedNanos) / 1e9;
    // The results that came before Spark stopped must still be taken.
    if (seconds >= RECOUNT_SLOTS_SECONDS && session.isRunning()) {
      slots = Slots.now(session);
      meter.held(slots, seconds);
      slotsCountedNanos = now;
    }
  }

  private Heap localHeap(Schedule tasks) {
    return Heap.here(Math.max(1, Math.min(slots, tasks.size())), Submission.localHeapOwner());
  }
}
