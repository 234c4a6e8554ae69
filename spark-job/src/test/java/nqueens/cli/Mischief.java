package nqueens.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import org.apache.spark.SparkEnv;
import org.apache.spark.TaskContext;
import org.apache.spark.api.plugin.DriverPlugin;
import org.apache.spark.api.plugin.ExecutorPlugin;
import org.apache.spark.api.plugin.SparkPlugin;
import org.apache.spark.util.TaskCompletionListener;

/** A Spark plug-in that spoils the first attempts of tasks, unknown to the program. */
public final class Mischief implements SparkPlugin, ExecutorPlugin {
  private static final String KIND = "spark.test.mischief";

  /** Every third task counts its blocks and then fails. */
  static List<String> failures() {
    return options("fail");
  }

  /** The first task hangs until it is killed, so only a speculative copy can finish it. */
  static List<String> straggler() {
    return options("hang");
  }

  private static List<String> options(String kind) {
    Path classes = Path.of(System.getProperty("queens.root"), "spark-job/target/test-classes");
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
    boolean hang = SparkEnv.get().conf().get(KIND).equals("hang");
    if (task.attemptNumber() > 0) {
      return;
    }
    while (hang && task.partitionId() == 0 && !task.isInterrupted()) {
      LockSupport.parkNanos(50_000_000);
    }
    if (!hang && task.partitionId() % 3 == 0) {
      TaskCompletionListener fail =
          unused -> {
            throw new IllegalStateException("mischief");
          };
      task.addTaskCompletionListener(fail);
    }
  }
}
