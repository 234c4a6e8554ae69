package nqueens.spark;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import nqueens.count.Heap;
import nqueens.count.Report;
import nqueens.count.RunSettings;
import nqueens.count.Task;
import nqueens.count.Workshop;
import nqueens.plan.PlanId;
import nqueens.support.Host;
import org.apache.spark.SparkEnv;
import org.apache.spark.TaskContext;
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
 * @param barred the hosts that decline a task, with a report that names no kernel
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

  static boolean wasDeclined(Report report) {
    return report.kernel().isEmpty();
  }

  @Override
  public List<Report> run(Task task, TaskContext context) {
    String executor = SparkEnv.get().executorId();
    if (!barred.isEmpty() && barred.contains(Host.NAME)) {
      return List.of(new Report(task.target(), List.of(), "", "", Host.NAME, executor));
    }
    Report report =
        workshop(this)
            .run(task, context::isInterrupted, cost -> progress.add(cost - progress.sum()));
    return List.of(
        new Report(
            report.target(),
            report.tallies(),
            report.kernel(),
            report.fallback(),
            localHeap == null ? Host.NAME : report.host(),
            executor));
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
