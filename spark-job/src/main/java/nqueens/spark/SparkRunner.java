package nqueens.spark;

import java.time.Duration;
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
  private final BarredHosts barred;
  private @Nullable ClusterUsage usage;
  private Duration waited = Duration.ZERO;
  private boolean starved;
  private int slots;
  private long slotsCountedNanos;

  /** Runs in a session, which stays open. */
  public SparkRunner(Session session) {
    this.session = session;
    barred = new BarredHosts(session);
  }

  @Override
  public void run(Work work, RunSettings settings, Listener listener) {
    boolean local = session.context().isLocal();
    slots = Slots.now(session);
    Schedule tasks =
        new Schedule(work, settings, local ? slots : Math.max(Schedule.ASSUMED_SLOTS, slots));
    OtherHosts hosts = local ? OtherHosts.none() : otherHosts(tasks, listener);
    TaskFailures failures = new TaskFailures(listener);
    UsageMeter meter = new UsageMeter(work);
    slotsCountedNanos = System.nanoTime();
    try (TaskWatch watch = TaskWatch.start(session);
        Job<Report> job = new Job<>(session)) {
      CountFunction count =
          new CountFunction(
              Workshop.publish(work), settings, local ? localHeap(tasks) : null, watch.progress());
      try {
        int sent = 0;
        while (sent < tasks.size() || job.pending() > 0) {
          if (sent < tasks.size() && needsBatch(job.pending(), slots)) {
            List<Task> next =
                List.copyOf(tasks.subList(sent, Math.min(tasks.size(), sent + BATCH)));
            job.submit(batch(next, count.barring(barred.names(listener)), hosts, listener));
            sent += next.size();
          }
          List<TaskWatch.Failure> failed = watch.newFailures();
          failures.addAll(failed);
          failed.forEach(barred::saw);
          watch.decliners().forEach(barred::saw);
          Job.Result<Report> result = job.poll();
          if (result == null) {
            passIdle(watch, listener);
          } else {
            pass(result.elements().get(0), meter, listener);
          }
          countSlots(meter);
          if (!barred.retireLeavesAny(listener, slots)) {
            throw failures.fault().orElseGet(() -> barred.noExecutor(listener));
          }
        }
        watch.catchUp();
        failures.addAll(watch.newFailures());
      } finally {
        // A time limit ends a run through the listener.
        starved = !local && !watch.anyStarted() && slots == 0;
        usage = local ? null : meter.usage(watch.retries());
        waited = watch.waited();
      }
    } catch (ClusterException failure) {
      throw failures.explain(failure);
    }
  }

  /** Only an audit avoids hosts. Asking for their names takes seconds, and an executor. */
  private OtherHosts otherHosts(Schedule tasks, Listener listener) {
    boolean avoids = !tasks.isEmpty() && !listener.hostsToAvoid(tasks.get(0)).isEmpty();
    return avoids && !barred.areAllThereIs(slots) ? OtherHosts.ask(session) : OtherHosts.none();
  }

  /** Tells how the last run used the cluster. It is empty under a local master. */
  public Optional<ClusterUsage> usage() {
    return Optional.ofNullable(usage);
  }

  /** Returns how long the last run waited for its first task to start. */
  public Duration waited() {
    return waited;
  }

  /** Says why, if the last run ended before it had an executor. */
  public Optional<String> lackOfExecutors() {
    return starved
        ? Optional.of("No executor was granted in that time. " + session.whyNoExecutor())
        : Optional.empty();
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

  private void pass(Report report, UsageMeter meter, Listener listener) {
    barred.saw(report.executor(), report.host());
    meter.add(report);
    listener.accept(report);
  }

  private static void passIdle(TaskWatch watch, Listener listener) {
    if (watch.anyStarted()) {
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
