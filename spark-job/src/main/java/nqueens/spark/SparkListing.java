package nqueens.spark;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.NotDirectoryException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.DoubleConsumer;
import nqueens.board.Square;
import nqueens.checkpoint.Folder;
import nqueens.checkpoint.Location;
import nqueens.exact.Listing;
import nqueens.internal.files.NewFiles;
import nqueens.internal.input.BadInputException;
import nqueens.internal.input.Setting;
import nqueens.internal.spark.serializers.ExactTypes.Part;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.JavaRDD;

/**
 * Has the executors write a list in parts, which in name order are the whole list. Each attempt at
 * a part writes a file of its own, and the driver keeps one.
 */
public final class SparkListing {
  private static final String COMPLETE = "_SUCCESS";
  private static final String PART = "part-";

  private final String location;
  private final Listing listing;
  private final long limit;

  private SparkListing(String location, Listing listing, long limit) {
    this.location = location;
    this.listing = listing;
    this.limit = limit;
  }

  /** Prepares to write the first {@code limit} solutions, and refuses a folder that is in use. */
  public static SparkListing into(Location location, Listing listing, long limit)
      throws IOException {
    // An executor has another working directory.
    String absolute =
        location.isLocal() ? location.localPath().toAbsolutePath().toString() : location.text();
    boolean free;
    try {
      free = Folder.at(absolute).list().isEmpty();
    } catch (NotDirectoryException file) {
      free = false;
    }
    if (!free) {
      throw new BadInputException(
          "%s %s already exists, and is never overwritten. Name a new folder.",
          new Setting("output"), location);
    }
    NewFiles.requireWritable(Folder.at(absolute), "to " + location);
    return new SparkListing(absolute, listing, limit);
  }

  /** Writes the parts, and then {@code _SUCCESS}. Returns the number of solutions. */
  public long write(Session session, DoubleConsumer progress) throws IOException {
    // Only one writer can tell where the first solutions end.
    List<List<Square>> prefixes =
        limit == Long.MAX_VALUE
            ? listing.prefixes(wantedParts(), session.cancellation())
            : List.of(List.of());
    List<Part> parts = new ArrayList<>();
    progress.accept(0);
    if (!prefixes.isEmpty()) {
      session.run(
          tasks(session, prefixes, location, listing, limit),
          (partition, written) -> {
            parts.addAll(written);
            requireVisible(written.get(0));
            progress.accept((double) parts.size() / prefixes.size());
            return true;
          });
    }
    Folder folder = Folder.at(location);
    Set<String> kept = new HashSet<>(parts.stream().map(Part::name).toList());
    for (String name : folder.list()) {
      if (name.startsWith(PART) && !kept.contains(name)) {
        folder.delete(name);
      }
    }
    folder.write(COMPLETE, new byte[0]);
    return parts.stream().mapToLong(Part::solutions).reduce(0, Math::addExact);
  }

  /** The list grows about sevenfold with N, and the parts fourfold from N = 12. */
  private int wantedParts() {
    int openRows = listing.board().size() - listing.board().queens().size();
    int max = listing.board().isPlain() ? 4096 : 256;
    int quadruplings = Math.max(0, Math.min(5, openRows - 12));
    return Math.min(max, 4 << (2 * quadruplings));
  }

  private void requireVisible(Part part) {
    try {
      if (!Folder.at(location).contains(part.name())) {
        throw new ClusterException(
            ("An executor wrote %s to %s, but the driver cannot see it. Name a folder"
                    + " that all machines share, such as hdfs://...")
                .formatted(part.name(), location),
            null);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static JavaRDD<Part> tasks(
      Session session, List<List<Square>> prefixes, String location, Listing listing, long limit) {
    return PrefixRdd.of(session, prefixes)
        .map(prefix -> writePart(Folder.at(location), listing, prefix, limit));
  }

  private static Part writePart(Folder folder, Listing listing, List<Square> prefix, long limit)
      throws IOException {
    TaskContext task = TaskContext.get();
    String name = name(task.partitionId(), task.attemptNumber());
    AtomicLong solutions = new AtomicLong();
    NewFiles.write(
        folder,
        name,
        file -> {
          solutions.set(listing.write(prefix, limit, file, Session.taskCancellation()));
          Session.taskCancellation().check();
        });
    return new Part(name, solutions.get());
  }

  private static String name(int part, int attempt) {
    return String.format(Locale.ROOT, "%s%06d%s", PART, part, attempt == 0 ? "" : "-" + attempt);
  }
}
