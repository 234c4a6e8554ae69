package nqueens.internal.cli.count;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Optional;
import java.util.function.IntConsumer;
import nqueens.count.Heap;
import nqueens.count.LocalRunner;
import nqueens.count.RunSettings;
import nqueens.count.Runner;
import nqueens.count.Work;
import nqueens.internal.cli.console.Terminal;
import nqueens.internal.cli.options.Converters;
import nqueens.internal.cli.options.WhereOptions;
import nqueens.spark.ClusterUsage;
import nqueens.spark.Session;
import nqueens.spark.SparkRunner;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options of the counting commands that say where their tasks run, and how many there are. */
final class TaskOptions {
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

  private String nameEnd = "";
  private @Nullable SparkRunner onSpark;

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

  /** Returns how the last run used a cluster, if it did. */
  Optional<ClusterUsage> usage() {
    return Optional.ofNullable(onSpark).flatMap(SparkRunner::usage);
  }

  /** Returns the runner, which tells {@code onCores} how many cores it knows it will have. */
  Runner runner(String command, IntConsumer onCores) {
    return (work, settings, listener) -> {
      int threads = Heap.threadsThatFit(work.minimumMemory());
      onCores.accept(where.cores(threads));
      int size = work.parts().get(0).plan().id().board().size();
      try {
        // A local master runs the same tasks on as many threads, so it never repays its start.
        where.run(
            WhereOptions.Workload.ofThreads("queens " + command + " " + size + nameEnd, threads),
            count -> run(new LocalRunner(count, terminal.cancellation()), work, settings, listener),
            session -> run(runnerIn(session), work, settings, listener));
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    };
  }

  /** Does several counts with one runner, so that Spark starts only once. */
  <R> R withRunner(String command, WhereOptions.Way<Runner, R> counts) throws IOException {
    return where.namesMaster()
        ? where.runOnNamedMaster("queens " + command, session -> counts.run(runnerIn(session)))
        : counts.run(runner(command, cores -> {}));
  }

  private Runner runnerIn(Session session) {
    onSpark = new SparkRunner(session);
    return onSpark;
  }

  private static Work run(
      Runner runner, Work work, RunSettings settings, Runner.Listener listener) {
    runner.run(work, settings, listener);
    return work;
  }
}
