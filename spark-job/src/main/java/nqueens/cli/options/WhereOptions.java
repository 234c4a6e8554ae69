package nqueens.cli.options;

import java.io.IOException;
import java.util.Optional;
import nqueens.cli.console.Terminal;
import nqueens.spark.Master;
import nqueens.spark.RunningContext;
import nqueens.spark.Session;
import nqueens.spark.Submission;
import nqueens.support.BadInputException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/**
 * {@code --master} and {@code --threads}: the one place that decides between Spark and this JVM.
 */
public final class WhereOptions {
  private static final String NO_SPARK = "none";
  private static final String EVERY_CORE = "local[*]";

  /**
   * What a command says of its work, for when the user has not said where it runs.
   *
   * @param name the name of the Spark application
   * @param worthSpark whether it is long enough to repay Spark's start
   * @param threads how many threads suit it without Spark
   */
  public record Workload(String name, boolean worthSpark, int threads) {}

  /** One way to do the work: given a number of threads, or given a Spark session. */
  @FunctionalInterface
  public interface Way<I, R> {
    /** Does the work. */
    R run(I resource) throws IOException;
  }

  private final Terminal terminal;
  private final boolean counting;

  @Option(
      names = "--master",
      paramLabel = "URL",
      description =
          "The Spark master, such as local[4] or spark://HOST:7077, or none for no Spark. Without"
              + " one, only long island searches and experiments start Spark, on local[*].")
  private @Nullable String master;

  @Option(
      names = "--threads",
      paramLabel = "K",
      converter = Converters.Threads.class,
      description = "Run on K threads with no Spark.")
  private @Nullable Integer threads;

  /** Makes the options, which the parser then fills in. */
  public WhereOptions(Terminal terminal) {
    this(terminal, false);
  }

  private WhereOptions(Terminal terminal, boolean counting) {
    this.terminal = terminal;
    this.counting = counting;
  }

  /** Makes the options of a command that counts, and whose tasks a faulty machine may fail. */
  public static WhereOptions forCounting(Terminal terminal) {
    return new WhereOptions(terminal, true);
  }

  /** Refuses a bad master even if it would not be used. Call it before anything is written. */
  public void check() {
    Optional.ofNullable(master).filter(url -> !url.equals(NO_SPARK)).ifPresent(Master::new);
    if (threads != null && namesMaster()) {
      throw new BadInputException(
          "--threads runs without Spark, so it cannot go with a master. Use --master local[K].");
    }
  }

  /** Tells whether the user, here or through {@code spark-submit}, has asked for Spark. */
  public boolean namesMaster() {
    return namedMaster().isPresent();
  }

  /** Tells whether the user has asked for Spark or for several threads. */
  public boolean asksForParallelism() {
    return namesMaster() || (threads != null && threads > 1);
  }

  /** Returns the cores that the user has asked for, or the default. A cluster counts as one. */
  public int cores(int byDefault) {
    return namedMaster()
        .map(url -> url.startsWith("local") ? new Master(url).localThreads() : 1)
        .orElse(threads == null ? byDefault : threads);
  }

  /** Does the work one way or the other. It starts and stops Spark if that is the way. */
  public <R> R run(Workload work, Way<Integer, R> onThreads, Way<Session, R> onSpark)
      throws IOException {
    boolean unsaid = master == null && threads == null;
    Optional<String> url =
        namedMaster()
            .or(() -> unsaid && work.worthSpark() ? Optional.of(EVERY_CORE) : Optional.empty());
    if (url.isEmpty()) {
      return onThreads.run(threads == null ? work.threads() : threads);
    }
    try (Session session = start(url.get(), work.name())) {
      return onSpark.run(session);
    }
  }

  /** Starts Spark for work that only it can do. The caller has checked {@link #namesMaster}. */
  public Session startOnNamedMaster(String name) {
    return start(namedMaster().orElseThrow(), name);
  }

  private Session start(String url, String name) {
    if (master != null && !master.equals(url)) {
      terminal.note(
          "Running on %s, as spark-submit says. To use %s, put --master before the jar."
              .formatted(url, master));
    }
    terminal.prepareLogging();
    return Session.start(url, name, counting, terminal::note, terminal.cancellation());
  }

  private Optional<String> namedMaster() {
    return NO_SPARK.equals(master)
        ? Optional.empty()
        : Submission.master().or(this::runningMaster).or(() -> Optional.ofNullable(master));
  }

  /** A notebook or a managed service starts the context itself, and sets no property. */
  private Optional<String> runningMaster() {
    return threads == null ? RunningContext.master() : Optional.empty();
  }
}
