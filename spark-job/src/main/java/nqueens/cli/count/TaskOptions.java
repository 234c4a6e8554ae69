package nqueens.cli.count;

import java.util.Optional;
import java.util.function.IntConsumer;
import nqueens.cli.console.Terminal;
import nqueens.cli.options.Converters;
import nqueens.cli.options.WhereOptions;
import nqueens.count.Heap;
import nqueens.count.LocalRunner;
import nqueens.count.Runner;
import nqueens.count.Work;
import nqueens.spark.ClusterUsage;
import nqueens.spark.Session;
import nqueens.spark.SparkRunner;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options of the counting commands that say where their tasks run, and how many there are. */
final class TaskOptions implements AutoCloseable {
  private static final class Partitions extends Converters.IntRange {
    Partitions() {
      super(1, 1 << 21);
    }
  }

  private final Terminal terminal;
  @Mixin private final WhereOptions where;

  @Option(
      names = "--partitions",
      paramLabel = "P",
      converter = Partitions.class,
      description = "Cut each plan into P tasks. By default they are sized by predicted cost.")
  private @Nullable Integer partitions;

  private @Nullable String boards;
  private String nameEnd = "";
  private @Nullable Session session;
  private @Nullable SparkRunner onSpark;
  private long countingNanos;

  TaskOptions(Terminal terminal) {
    this.terminal = terminal;
    where = WhereOptions.forCounting(terminal);
  }

  void check() {
    where.check();
  }

  boolean namesMaster() {
    return where.namesMaster();
  }

  Optional<Integer> partitions() {
    return Optional.ofNullable(partitions);
  }

  /** Has the names of Spark's application and jobs end with a shard, if there is one. */
  void nameShard(@Nullable String shard) {
    nameEnd = shard == null ? "" : " --shard " + shard;
  }

  /** Has those names give a range of boards, in place of the size of the first. */
  void nameBoards(String range) {
    boards = range;
  }

  /** Returns how the last run used a cluster, if it did. */
  Optional<ClusterUsage> usage() {
    return Optional.ofNullable(onSpark).flatMap(SparkRunner::usage);
  }

  /** Returns the time of all runs so far, each from the start of its first task. */
  long countingNanos() {
    return countingNanos;
  }

  /** Says what to do about a timeout that came before a cluster granted any executor. */
  Optional<String> lackOfExecutors() {
    return Optional.ofNullable(onSpark).flatMap(SparkRunner::lackOfExecutors);
  }

  /** Returns the cores that the user has asked for, or the default. A cluster counts as one. */
  int cores(int byDefault) {
    return where.cores(byDefault);
  }

  Runner runner(String command) {
    return runner(command, cores -> {});
  }

  /**
   * Returns the runner, which tells {@code onCores} how many cores it knows it will have. If it
   * needs Spark, that starts with the first work and lasts until {@link #close}.
   */
  Runner runner(String command, IntConsumer onCores) {
    return (work, settings, listener) -> {
      int cores = cores(Heap.threadsThatFit(work.minimumMemory()));
      onCores.accept(cores);
      // A local master runs the same tasks on as many threads, so it never repays its start.
      Runner runner =
          namesMaster() ? onSpark(command, work) : new LocalRunner(cores, terminal.cancellation());
      long start = System.nanoTime();
      try {
        runner.run(work, settings, listener);
      } finally {
        long waited = runner instanceof SparkRunner spark ? spark.waited().toNanos() : 0;
        countingNanos += Math.max(0, System.nanoTime() - start - waited);
      }
    };
  }

  private Runner onSpark(String command, Work work) {
    if (onSpark == null) {
      String size = boards == null ? Integer.toString(work.board().size()) : boards;
      session = where.startOnNamedMaster("queens " + command + " " + size + nameEnd);
      onSpark = new SparkRunner(session);
    }
    return onSpark;
  }

  @Override
  public void close() {
    if (session != null) {
      session.close();
    }
  }
}
