package nqueens.spark;

import java.io.IOException;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.nio.file.NotDirectoryException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.DoubleConsumer;
import java.util.function.LongConsumer;
import nqueens.board.Square;
import nqueens.checkpoint.Location;
import nqueens.exact.Listing;
import nqueens.files.NewFiles;
import nqueens.files.Overlap;
import nqueens.search.Cancellation;
import nqueens.support.BadInputException;
import nqueens.support.Setting;
import org.apache.spark.TaskContext;

/**
 * Has the executors write a list in parts, which in name order are the whole list. Parts that an
 * earlier run of the same list has left are checked and kept.
 */
public final class SparkListing {
  /** A file that a task wrote, and its number of lines. */
  record Part(String name, long solutions) implements Serializable {}

  private final Location named;
  private final PartFolder folder;
  private final Listing listing;
  private final long limit;

  /** Prepares to write the first {@code limit} solutions, and refuses a folder of other files. */
  public SparkListing(Location named, Listing listing, long limit) throws IOException {
    this.named = named;
    this.folder = PartFolder.at(named);
    this.listing = listing;
    this.limit = limit;
    try {
      String own = "part-\\d{6}|" + PartFolder.COMPLETE;
      if (!folder.names().stream().allMatch(name -> name.matches(own))) {
        throw refusal();
      }
    } catch (NotDirectoryException file) {
      throw refusal().causedBy(file);
    }
    NewFiles.requireWritable(folder.folder(), "to " + named);
  }

  /**
   * Writes the parts, and then {@code _SUCCESS}. Returns the number of solutions.
   *
   * @throws BadInputException before anything is written, if the folder holds another list
   */
  public long write(Session session, DoubleConsumer progress) throws IOException {
    // Only one writer can tell where the first solutions end.
    List<List<Square>> prefixes =
        limit == Long.MAX_VALUE
            ? listing.prefixes(wantedParts(), session.cancellation())
            : List.of(List.of());
    Set<String> names = new HashSet<>(folder.names());
    boolean complete = names.remove(PartFolder.COMPLETE);
    List<Integer> stored = new ArrayList<>();
    List<Integer> missing = new ArrayList<>();
    for (int part = 0; part < prefixes.size(); part++) {
      (names.remove(PartFolder.partName(part)) ? stored : missing).add(part);
    }
    if (!names.isEmpty() || (complete && !missing.isEmpty())) {
      throw refusal();
    }
    List<Long> solutions = new ArrayList<>();
    LongConsumer done =
        lines -> {
          solutions.add(lines);
          progress.accept((double) solutions.size() / prefixes.size());
        };
    progress.accept(0);
    run(session, prefixes, stored, true, done);
    run(session, prefixes, missing, false, done);
    folder.complete();
    return solutions.stream().reduce(0L, Math::addExact);
  }

  /** The list grows about sevenfold with N, and the parts fourfold from N = 12. */
  private int wantedParts() {
    int openRows = listing.board().size() - listing.board().queens().size();
    int max = listing.board().isPlain() ? 4096 : 256;
    int quadruplings = Math.max(0, Math.min(5, openRows - 12));
    return Math.min(max, 4 << (2 * quadruplings));
  }

  private void run(
      Session session,
      List<List<Square>> prefixes,
      List<Integer> parts,
      boolean stored,
      LongConsumer done) {
    if (parts.isEmpty()) {
      return;
    }
    PartTask task = new PartTask(folder, listing, limit, stored ? parts : List.of());
    session.run(
        PlacedRdd.anywhere(session, parts.stream().map(prefixes::get).toList(), task, Part.class),
        (partition, results) -> {
          Part result = results.get(0);
          if (result.name().isEmpty()) {
            throw refusal();
          }
          try {
            if (!stored) {
              folder.accept(result.name(), parts.get(partition));
            }
          } catch (IOException e) {
            throw new UncheckedIOException(e);
          }
          done.accept(result.solutions());
          return true;
        });
  }

  private BadInputException refusal() {
    return new BadInputException(
        "%s %s already exists, and is never overwritten. Name a new folder.",
        new Setting("output"), named);
  }

  /**
   * Lists a prefix, and returns the file that holds those solutions: a new draft, a stored part, or
   * no name if the stored part holds something else.
   *
   * @param stored the stored part of each partition, or none if drafts are to be written
   */
  private record PartTask(PartFolder folder, Listing listing, long limit, List<Integer> stored)
      implements PlacedRdd.Computation<List<Square>, Part> {
    @Override
    public List<Part> run(List<Square> prefix, TaskContext task) {
      AtomicLong solutions = new AtomicLong();
      Cancellation killed = task::isInterrupted;
      NewFiles.Content part =
          file -> {
            solutions.set(listing.write(prefix, limit, file, killed, (lines, queens) -> {}));
            killed.check();
          };
      try {
        if (stored.isEmpty()) {
          return List.of(new Part(folder.writeDraft(part), solutions.get()));
        }
        String name = PartFolder.partName(stored.get(task.partitionId()));
        boolean same = Overlap.of(folder.folder(), name, part) == Overlap.SAME;
        return List.of(new Part(same ? name : "", solutions.get()));
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }
}
