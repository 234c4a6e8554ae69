package nqueens.cli.solve;

import static java.util.Objects.requireNonNullElse;

import java.util.Optional;
import java.util.OptionalLong;
import nqueens.checkpoint.Location;
import nqueens.cli.console.PathArguments;
import nqueens.cli.console.Restarts;
import nqueens.cli.options.Converters;
import nqueens.solve.SolveMethod;
import nqueens.support.BadInputException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The seed of one random search, and the records that it leaves. */
final class SeedAndRecordOptions {
  private static final int DEFAULT_SNAPSHOT_EVERY = 10;

  /** Each epoch between snapshots deepens the lineage, which Spark walks on its stack. */
  private static final class SnapshotEvery extends Converters.IntRange {
    SnapshotEvery() {
      super(1, 100);
    }
  }

  @Option(
      names = "--seed",
      paramLabel = "S",
      description = "Repeat the run that had this seed (default: a new one, which is printed).")
  private @Nullable Long seed;

  @Option(
      names = "--history",
      paramLabel = "FILE",
      description = "Write the fitness at each move, generation or epoch to a new CSV file.")
  private @Nullable String history;

  @Option(
      names = "--trace",
      paramLabel = "FILE",
      description =
          "Show each step of the search: as a page if FILE ends in .html, as JSON lines for .jsonl, and else as text;"
              + " - is standard output.")
  private @Nullable String trace;

  @Option(
      names = "--checkpoint",
      paramLabel = "DIR",
      description = "islands: keep snapshots in this folder, and resume from the last.")
  private @Nullable String checkpoint;

  @Option(
      names = "--snapshot-every",
      paramLabel = "EPOCHS",
      converter = SnapshotEvery.class,
      description = "islands: the epochs between snapshots (default 10).")
  private @Nullable Integer snapshotEvery;

  /** Refuses to go without a record that the user asked for. */
  void validate(SolveMethod method, boolean onIslands, @Nullable String output) {
    if (!onIslands && (checkpoint != null || snapshotEvery != null)) {
      throw new BadInputException(
          (checkpoint == null ? "--snapshot-every" : "--checkpoint")
              + " needs --islands. To keep snapshots of one population, give --islands 1.");
    }
    if (history != null && method == SolveMethod.BACKTRACK) {
      throw new BadInputException(
          "--history needs --method hill-climb, ga, hybrid or min-conflicts.");
    }
    if (history != null && absolute(history).equals(absolute(output))) {
      throw new BadInputException(
          "--history and the answer cannot go to the same place. Give --output another file.");
    }
  }

  /**
   * Refuses a trace that would mix with other output. Only a plain answer can follow it on standard
   * output.
   */
  void validateTrace(@Nullable String output, boolean answerIsDocument) {
    if (trace == null) {
      return;
    }
    if (history != null && absolute(trace).equals(absolute(history))) {
      throw new BadInputException("--trace and --history cannot go to the same place.");
    }
    boolean answerCanFollow = PathArguments.isStandardOutput(trace) && !answerIsDocument;
    if (absolute(trace).equals(absolute(output)) && !answerCanFollow) {
      throw new BadInputException(
          "--trace and this answer cannot go to the same place. Give --output another file.");
    }
  }

  private static String absolute(@Nullable String path) {
    if (path == null || PathArguments.isStandardOutput(path)) {
      return "-";
    }
    Location location = new Location(path);
    return location.isLocal() ? location.localPath().toAbsolutePath().normalize().toString() : path;
  }

  OptionalLong seed() {
    return seed == null ? OptionalLong.empty() : OptionalLong.of(seed);
  }

  /** Tells whether an earlier run of this command may have taken the same steps. */
  boolean isRepeatable() {
    return seed != null || checkpoint != null || Restarts.arePossible();
  }

  Optional<String> history() {
    return Optional.ofNullable(history);
  }

  Optional<String> trace() {
    return Optional.ofNullable(trace);
  }

  Optional<String> checkpoint() {
    return Optional.ofNullable(checkpoint);
  }

  int snapshotEvery() {
    return requireNonNullElse(snapshotEvery, DEFAULT_SNAPSHOT_EVERY);
  }
}
