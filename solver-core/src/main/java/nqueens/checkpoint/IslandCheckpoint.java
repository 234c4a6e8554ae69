package nqueens.checkpoint;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import nqueens.genetic.IslandModel;
import nqueens.genetic.IslandSnapshot;
import nqueens.support.BadInputException;
import nqueens.support.Setting;

/**
 * The folder of one island run. Each snapshot is a whole, sealed file, and the last two are kept so
 * that a torn one costs only the epochs since the one before.
 */
public final class IslandCheckpoint {
  private static final Pattern NAME = Pattern.compile("islands-\\d{10}-[0-9a-f]{16}\\.snapshot");
  private static final int KEPT = 2;
  private static final long MAX_POPULATION_BYTES = 1L << 30;

  private final Folder folder;
  private final SnapshotFormat format;
  private final String writer = TallyWriter.newName();
  private final Deque<String> intact = new ArrayDeque<>();
  private int storedEpoch = -1;

  /**
   * Prepares to keep a run's snapshots in a folder. It stores none of the model's operators.
   *
   * @throws IllegalArgumentException if the populations are too large, or have a fitness function
   *     of your own
   */
  public IslandCheckpoint(Folder folder, int size, IslandModel model) {
    this.folder = folder;
    this.format = new SnapshotFormat(size, model);
    if (format.populationBytes() > MAX_POPULATION_BYTES) {
      throw new BadInputException(
          "A snapshot holds %s MiB of populations, not %s. Lower %s or %s.",
          MAX_POPULATION_BYTES >> 20,
          format.populationBytes() >> 20,
          new Setting("islands"),
          new Setting("population"));
    }
  }

  /**
   * Returns the latest intact snapshot. Damaged files are reported, and left as they are.
   *
   * @param seed the seed that the run must have, if the user named one
   * @throws IllegalArgumentException if the folder belongs to another run, or to something else
   */
  public Optional<IslandSnapshot> load(OptionalLong seed, Consumer<String> notices)
      throws IOException {
    Optional<IslandSnapshot> latest = Optional.empty();
    OptionalLong expected = seed;
    for (String name : snapshotNames()) {
      Optional<byte[]> content = SealedFile.read(folder, name);
      if (content.isEmpty()) {
        notices.accept("Skipping " + name + " in " + folder + ": it is torn or damaged.");
        continue;
      }
      IslandSnapshot snapshot = decode(name, content.get(), expected);
      expected = OptionalLong.of(snapshot.seed());
      intact.add(name);
      storedEpoch = snapshot.epoch();
      latest = Optional.of(snapshot);
    }
    return latest;
  }

  /**
   * Stores a snapshot durably, and only then deletes an older one.
   *
   * @throws IllegalArgumentException if it was bred under a fitness function of your own
   */
  public void store(IslandSnapshot snapshot) throws IOException {
    if (snapshot.epoch() <= storedEpoch) {
      return;
    }
    String name = String.format(Locale.ROOT, "islands-%010d-%s.snapshot", snapshot.epoch(), writer);
    try {
      SealedFile.write(folder, name, format.encode(snapshot));
    } catch (IOException e) {
      throw new IOException("Cannot store a snapshot in " + folder, e);
    }
    storedEpoch = snapshot.epoch();
    intact.add(name);
    while (intact.size() > KEPT) {
      folder.delete(intact.remove());
    }
  }

  /** A run may put its own output beside its snapshots, but starts only in an empty folder. */
  private List<String> snapshotNames() throws IOException {
    List<String> visible = folder.list().stream().filter(name -> !name.startsWith(".")).toList();
    List<String> snapshots = visible.stream().filter(NAME.asMatchPredicate()).toList();
    if (snapshots.isEmpty() && !visible.isEmpty()) {
      throw new BadInputException(
          "%s holds %s and no island snapshot. Name a new or empty folder.",
          folder, visible.get(0));
    }
    return snapshots;
  }

  private IslandSnapshot decode(String name, byte[] content, OptionalLong seed) {
    try {
      return format.decode(content, seed);
    } catch (BadInputException e) {
      throw e.within(
          "Cannot resume from " + name + " in " + folder + ": ",
          ". Repeat the first run's settings, or name a new folder.");
    }
  }
}
