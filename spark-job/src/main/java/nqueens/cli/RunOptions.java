package nqueens.cli;

import java.util.Optional;
import java.util.OptionalLong;
import nqueens.checkpoint.Location;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The seed of one random search, and the records that it leaves. */
final class RunOptions {
  private static final int DEFAULT_SNAPSHOT_EVERY = 10;

  /** Each epoch between snapshots deepens the lineage, which Spark walks on its stack. */
  private static final int MAX_SNAPSHOT_EVERY = 100;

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
      names = "--checkpoint",
      paramLabel = "DIR",
      description = "islands: keep snapshots in this folder, and resume from the last.")
  private @Nullable String checkpoint;

  @Option(
      names = "--snapshot-every",
      paramLabel = "EPOCHS",
      description = "islands: the epochs between snapshots (default 10).")
  private @Nullable Integer snapshotEvery;

  /** Refuses to go without a record that the user asked for. */
  void validate(SolveMethod method, boolean onIslands, @Nullable String output) {
    snapshotEvery();
    if (!onIslands && (checkpoint != null || snapshotEvery != null)) {
      throw new IllegalArgumentException(
          (checkpoint == null ? "--snapshot-every" : "--checkpoint")
              + " needs --islands. To keep snapshots of one population, give --islands 1.");
    }
    if (history != null && method == SolveMethod.BACKTRACK) {
      throw new IllegalArgumentException(
          "--history needs --method hill-climb, ga, hybrid or min-conflicts.");
    }
    if (history != null && output != null && absolute(history).equals(absolute(output))) {
      throw new IllegalArgumentException("--history and --output must name different files.");
    }
  }

  private static String absolute(String path) {
    Location location = new Location(path);
    return location.isLocal() ? location.localPath().toAbsolutePath().normalize().toString() : path;
  }

  OptionalLong seed() {
    return seed == null ? OptionalLong.empty() : OptionalLong.of(seed);
  }

  Optional<String> history() {
    return Optional.ofNullable(history);
  }

  Optional<String> checkpoint() {
    return Optional.ofNullable(checkpoint);
  }

  int snapshotEvery() {
    return OptionGroup.within(
        "--snapshot-every", snapshotEvery, DEFAULT_SNAPSHOT_EVERY, 1, MAX_SNAPSHOT_EVERY);
  }
}
