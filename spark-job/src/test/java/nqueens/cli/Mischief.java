package nqueens.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import nqueens.FaultyPlan;
import nqueens.board.Board;
import nqueens.count.PlanCache;
import nqueens.parity.ParityEngine;
import nqueens.support.Host;
import org.apache.spark.SparkEnv;
import org.apache.spark.TaskContext;
import org.apache.spark.api.plugin.DriverPlugin;
import org.apache.spark.api.plugin.ExecutorPlugin;
import org.apache.spark.api.plugin.SparkPlugin;
import org.apache.spark.util.TaskCompletionListener;

/** A Spark plug-in that spoils the first attempts of tasks, unknown to the program. */
public final class Mischief implements SparkPlugin, ExecutorPlugin {
  private static final String KIND = "spark.test.mischief";
  private static final String MARKS = "spark.test.marks";

  private final AtomicInteger tasksStarted = new AtomicInteger();

  /** Every third task counts its blocks and then fails. */
  static List<String> failures() {
    return options("fail");
  }

  /** The first task hangs until it is killed, so only a speculative copy can finish it. */
  static List<String> straggler() {
    return options("hang");
  }

  /**
   * Each of the executors 0 and 1 hangs in its second task, and then makes a file in a folder. A
   * kill after that is sure to hit a task that is running, and not one that is being launched.
   */
  static List<String> stalls(Path marks) {
    List<String> options = new ArrayList<>(options("stall"));
    options.add("--conf=" + MARKS + "=" + marks);
    return options;
  }

  /** On the hosts that a pattern names, every counter of N = 16 fails a self-check. */
  static List<String> miscalculations(String hosts) {
    return options("miscalculate " + hosts);
  }

  private static List<String> options(String kind) {
    Path root = Path.of(System.getProperty("queens.root"));
    String classes = root.resolve("spark-job/target/test-classes").toString();
    if (kind.startsWith("miscalculate")) {
      // This kind reaches into the program, so both must come from one class loader.
      classes += ":" + root.resolve("solver-core/target/test-classes");
      classes += ":" + root.resolve("spark-job/target/queens.jar");
    }
    return List.of(
        "--conf=spark.plugins=" + Mischief.class.getName(),
        "--conf=" + KIND + "=" + kind,
        "--conf=spark.executor.extraClassPath=" + classes,
        "--driver-class-path=" + classes);
  }

  @Override
  public DriverPlugin driverPlugin() {
    return null;
  }

  @Override
  public ExecutorPlugin executorPlugin() {
    return this;
  }

  @Override
  public void onTaskStart() {
    TaskContext task = TaskContext.get();
    String kind = SparkEnv.get().conf().get(KIND);
    if (kind.startsWith("miscalculate")) {
      Miscalculation.startOn(kind.substring(kind.indexOf(' ') + 1));
    }
    if (task.attemptNumber() > 0) {
      return;
    }
    String executor = SparkEnv.get().executorId();
    if (kind.equals("hang") && task.partitionId() == 0) {
      hang(task);
    } else if (kind.equals("stall")
        && executor.matches("[01]")
        && tasksStarted.incrementAndGet() == 2
        && mark(executor)) {
      hang(task);
    } else if (kind.equals("fail") && task.partitionId() % 3 == 0) {
      TaskCompletionListener fail =
          unused -> {
            throw new IllegalStateException("mischief");
          };
      task.addTaskCompletionListener(fail);
    }
  }

  /** A class of its own, as the other kinds run where the program's classes cannot be loaded. */
  private static final class Miscalculation {
    static void startOn(String hosts) {
      if (Host.NAME.matches(hosts)) {
        PlanCache.put(FaultyPlan.failingIn(ParityEngine.plan(Board.plain(16)), unit -> true));
      }
    }
  }

  private static void hang(TaskContext task) {
    while (!task.isInterrupted()) {
      LockSupport.parkNanos(50_000_000);
    }
  }

  /** Returns false if an executor of an earlier attempt has had this number. */
  private static boolean mark(String executor) {
    try {
      return Path.of(SparkEnv.get().conf().get(MARKS), executor).toFile().createNewFile();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
