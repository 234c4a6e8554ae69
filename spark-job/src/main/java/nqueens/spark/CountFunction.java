package nqueens.spark;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import nqueens.count.Heap;
import nqueens.count.Report;
import nqueens.count.RunSettings;
import nqueens.count.Task;
import nqueens.count.TimeLimit;
import nqueens.count.Workshop;
import nqueens.plan.PlanId;
import nqueens.support.Host;
import org.apache.spark.SparkEnv;
import org.apache.spark.TaskContext;
import org.apache.spark.TaskKilledException;
import org.apache.spark.util.DoubleAccumulator;
import org.jspecify.annotations.Nullable;

/**
 * What an executor does with a task. All tasks of one run in one JVM share a workshop.
 *
 * @param run tells this run from others
 * @param plans the plans' identities
 * @param settings how to count
 * @param localHeap the driver's heap under a local master; an executor finds its own
 * @param progress takes the predicted core-seconds that a task has done. Each task has a copy
 * @param barred the hosts that decline a task
 */
record CountFunction(
    long run,
    List<PlanId> plans,
    RunSettings settings,
    @Nullable Heap localHeap,
    DoubleAccumulator progress,
    List<String> barred)
    implements PlacedRdd.Computation<Task, Report> {
  private static final Pattern CORES = Pattern.compile(" --cores (\\d+)");

  private static final String DECLINED = "declined by the distrusted host ";
  private static final long POLL_NANOS = TimeUnit.MILLISECONDS.toNanos(50);

  private static long currentRun;
  private static @Nullable Workshop current;

  CountFunction(
      List<PlanId> plans,
      RunSettings settings,
      @Nullable Heap localHeap,
      DoubleAccumulator progress) {
    this(System.nanoTime(), plans, settings, localHeap, progress, List.of());
  }

  CountFunction barring(List<String> hosts) {
    return new CountFunction(run, plans, settings, localHeap, progress, hosts);
  }

  /** Reads the reason for which a task was killed. */
  static Optional<String> hostThatDeclined(String reason) {
    return Optional.of(reason)
        .filter(it -> it.startsWith(DECLINED))
        .map(it -> it.substring(DECLINED.length()));
  }

  @Override
  public List<Report> run(Task task, TaskContext context) {
    if (!barred.isEmpty() && barred.contains(Host.NAME)) {
      // Spark then offers the task again, counts no failure, and lets another copy of it run on.
      throw new TaskKilledException(DECLINED + Host.NAME);
    }
    Report report =
        workshop(this)
            .run(task, context::isInterrupted, cost -> progress.add(cost - progress.sum()));
    boolean mayBeCopy =
        context.attemptNumber() > 0 && SparkEnv.get().conf().getBoolean("spark.speculation", false);
    if (mayBeCopy && report.tallies().size() < task.blocks()) {
      letOriginalEnd(report, context);
    }
    return List.of(
        new Report(
            report.target(),
            report.tallies(),
            report.kernel(),
            report.fallback(),
            localHeap == null ? Host.NAME : report.host(),
            SparkEnv.get().executorId()));
  }

  /**
   * Spark kills all other copies of a task once one succeeds. So one that the deadline has cut
   * short waits for that deadline, or if it has nothing to give, until it is killed itself.
   */
  private void letOriginalEnd(Report report, TaskContext context) {
    TimeLimit limit = settings.limit();
    while (report.tallies().isEmpty() || limit.clock().millis() < limit.tasksEndMillis()) {
      context.killTaskIfInterrupted();
      LockSupport.parkNanos(POLL_NANOS);
    }
  }

  private static synchronized Workshop workshop(CountFunction function) {
    if (current == null || currentRun != function.run) {
      Heap heap = function.localHeap == null ? executorHeap() : function.localHeap;
      current = Workshop.restore(function.plans, function.settings, heap);
      currentRun = function.run;
    }
    return current;
  }

  /**
   * A standalone executor takes all its worker's cores unless told otherwise, and then no setting
   * says how many. Every cluster manager passes that number on the executor's command line.
   */
  static Heap executorHeap() {
    Matcher given = CORES.matcher(System.getProperty("sun.java.command", ""));
    int machine = Runtime.getRuntime().availableProcessors();
    int cores =
        given.find()
            ? Integer.parseInt(given.group(1))
            : SparkEnv.get().conf().getInt("spark.executor.cores", machine);
    return Heap.here(Slots.onCores(cores, SparkEnv.get().conf()), Heap.Owner.EXECUTOR);
  }
}
