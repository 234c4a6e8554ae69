package nqueens.spark;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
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
        // The schedule's index of each partition, and of those that are yet to be submitted.
        List<Integer> sent = new ArrayList<>();
        Deque<Integer> unsent = new ArrayDeque<>(IntStream.range(0, tasks.size()).boxed().toList());
        while (!unsent.isEmpty() || job.pending() > 0) {
          if (!unsent.isEmpty() && needsBatch(job.pending(), slots)) {
            List<Integer> next =
                Stream.generate(unsent::remove).limit(Math.min(BATCH, unsent.size())).toList();
            job.submit(
                batch(
                    next.stream().map(tasks::get).toList(),
                    count.barring(barred.names(listener)),
                    hosts,
                    listener));
            sent.addAll(next);
          }
          List<TaskWatch.Failure> failed = watch.newFailures();
          failures.addAll(failed);
          failed.forEach(barred::saw);
          Job.Result<Report> result = job.poll();
          if (result == null) {
            passIdle(watch, listener);
          } else if (!pass(result.elements().get(0), meter, listener)) {
            unsent.addFirst(sent.get(result.partition()));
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
        usage = local ? null : meter.usage(watch.retries());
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

  /** Returns false if the task was declined, and must be submitted again. */
  private boolean pass(Report report, UsageMeter meter, Listener listener) {
    barred.saw(report.executor(), report.host());
    if (CountFunction.wasDeclined(report)) {
      return false;
    }
    meter.add(report);
    listener.accept(report);
    return true;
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
