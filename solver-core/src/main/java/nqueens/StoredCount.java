package nqueens;

import java.io.IOException;
import java.nio.file.NotDirectoryException;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import nqueens.checkpoint.Checkpoint;
import nqueens.checkpoint.Folder;
import nqueens.checkpoint.StoredTally;
import nqueens.count.Totals;
import nqueens.internal.input.BadInputException;

/** One or more checkpoint folders that are read as one count, and never written. */
record StoredCount(List<Folder> folders) {
  StoredCount {
    folders = List.copyOf(folders);
    if (folders.isEmpty()) {
      throw new BadInputException("Name at least one checkpoint folder.");
    }
  }

  CountResult status() {
    Checkpoint stored = read(record -> {});
    return status(stored, stored.totals(stored.count()));
  }

  Campaign campaign(Clock clock) {
    RecordLog records = new RecordLog();
    Checkpoint stored = read(records::add);
    Totals totals = stored.totals(stored.count());
    Instant now = clock.instant();
    ShardStatuses shards = new ShardStatuses(totals, stored, records, now);
    return new Campaign(status(stored, totals), records, shards.all(), now);
  }

  private static CountResult status(Checkpoint stored, Totals totals) {
    stored.requireAgreement();
    boolean unique = totals.count().plans().size() > 1;
    return new CountResult(
        totals, TotalChecks.required(totals), unique, Set.of(), totals.unitsDone(), false, stored);
  }

  /** Reads the folders, and refuses them unless each holds something and one names the count. */
  Checkpoint read(Consumer<StoredTally> visitor) {
    Checkpoint stored;
    try {
      for (Folder folder : folders) {
        requireFiles(folder);
      }
      stored = Checkpoint.read(folders, visitor);
    } catch (IOException e) {
      throw Execution.unchecked(e);
    }
    if (stored.mainPlan().isEmpty()) {
      throw new BadInputException(
          "No intact line in %s says what was counted%s.",
          folders.stream().map(Folder::toString).collect(Collectors.joining(", ")),
          stored.damage().stream().findFirst().map(file -> ": " + file).orElse(""));
    }
    return stored;
  }

  private static void requireFiles(Folder folder) throws IOException {
    try {
      if (folder.list().isEmpty()) {
        throw new BadInputException("%s is empty or does not exist.", folder);
      }
    } catch (NotDirectoryException e) {
      throw new BadInputException("%s is not a folder.", folder).causedBy(e);
    }
  }
}
