package nqueens.cli;

import nqueens.count.LocalRunner;
import nqueens.count.RunSettings;
import nqueens.count.Runner;
import nqueens.count.Work;
import nqueens.spark.Session;
import nqueens.spark.SparkRunner;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that say where units are counted. */
final class RunnerOptions {
  static final int MOST_THREADS = 4096;

  /** Shorter work would be over before Spark had paid for its start. */
  private static final double IN_JVM_SECONDS = 8;

  private static final int MOST_PARTITIONS = 1 << 21;

  @Mixin private final MasterOption master = new MasterOption();

  @Option(
      names = "--threads",
      paramLabel = "K",
      description = "Run on K threads with no Spark. --master none does so on every core.")
  private @Nullable String threads;

  @Option(
      names = "--partitions",
      paramLabel = "P",
      description = "Cut each plan into P tasks. By default they are sized by predicted cost.")
  private @Nullable String partitions;

  /** Checks the options, and returns the settings. */
  RunSettings settings(RunSettings.Counter counter, boolean traced) {
    if (threads != null && master.isNamed() && !master.isNone()) {
      throw new IllegalArgumentException(
          "--threads runs without Spark, so it cannot go with a master. Use --master local[K].");
    }
    master.check();
    threads();
    int tasks = Numbers.whole("--partitions", partitions, MOST_PARTITIONS, 0);
    return new RunSettings(counter, tasks, traced);
  }

  /** Returns the cores that will count, or 0 if only the cluster knows. */
  int cores() {
    return isInJvm() || !master.isNamed() ? threads() : master.localThreads();
  }

  /** Returns the runner, which starts and stops Spark around each run that needs it. */
  Runner runner(Terminal terminal, String applicationName) {
    return (work, settings, listener) -> {
      if (isInJvm() || work.isEmpty() || (!master.isNamed() && isShort(work, settings))) {
        new LocalRunner(threads(), terminal.cancellation()).run(work, settings, listener);
      } else {
        try (Session session = master.start(terminal, applicationName)) {
          new SparkRunner(session).run(work, settings, listener);
        }
      }
    };
  }

  private boolean isShort(Work work, RunSettings settings) {
    return work.cost(settings) / threads() <= IN_JVM_SECONDS;
  }

  private boolean isInJvm() {
    return threads != null || master.isNone();
  }

  private int threads() {
    int cores = Runtime.getRuntime().availableProcessors();
    return Numbers.whole("--threads", threads, MOST_THREADS, cores);
  }
}
