package nqueens.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import nqueens.FaultyPlan;
import nqueens.board.Board;
import nqueens.count.PlanCache;
import nqueens.parity.ParityEngine;
import nqueens.plan.Plan;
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
  private static final String GATE = "spark.test.gate";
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

  /** As above, and a task's later attempts wait until a file exists. */
  static List<String> miscalculations(String hosts, Path gate) {
    List<String> options = new ArrayList<>(miscalculations(hosts));
    options.add("--conf=" + GATE + "=" + gate);
    return options;
  }

  /**
   * No block of N = 16 fits the time of a copy of a task. The first task waits until its copy has
   * found that out, and has made a file.
   */
  static List<String> lateCopy(Path mark) {
    List<String> options = new ArrayList<>(options("late"));
    options.add("--conf=" + MARKS + "=" + mark);
    return options;
  }

  private static List<String> options(String kind) {
    Path root = Path.of(System.getProperty("queens.root"));
    String classes = root.resolve("spark-job/target/test-classes").toString();
    if (kind.matches("miscalculate.*|late")) {
      // These kinds reach into the program, so both must come from one class loader.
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
    if (kind.equals("late")) {
      LateCopy.start(task, Path.of(SparkEnv.get().conf().get(MARKS)));
    }
    if (task.attemptNumber() > 0) {
      Path gate = Path.of(SparkEnv.get().conf().get(GATE, "."));
      while (!Files.exists(gate)) {
        LockSupport.parkNanos(50_000_000);
      }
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

  private static final class LateCopy {
    static void start(TaskContext task, Path mark) {
      Plan real = ParityEngine.plan(Board.plain(16));
      InvocationHandler costlyInCopies =
          (proxy, method, arguments) -> {
            TaskContext caller = TaskContext.get();
            if (!method.getName().equals("cost") || caller.attemptNumber() == 0) {
              return method.invoke(real, arguments);
            }
            if (caller.partitionId() == 0) {
              Files.writeString(mark, "");
            }
            return 1e9;
          };
      PlanCache.put(
          (Plan)
              Proxy.newProxyInstance(
                  Plan.class.getClassLoader(), new Class<?>[] {Plan.class}, costlyInCopies));
      // The last two seconds give Spark the time to kill this task, if the copy has succeeded.
      for (int left = 40; left > 0 && task.partitionId() == 0 && task.attemptNumber() == 0; ) {
        LockSupport.parkNanos(50_000_000);
        left -= Files.exists(mark) ? 1 : 0;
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
