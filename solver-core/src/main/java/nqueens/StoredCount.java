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
import nqueens.internal.input.Setting;

/**
 * One or more checkpoint folders that are read as one count.
 *
 * @param doubleCheck whether the second plan is meant. It also is if the folders hold no other
 */
record StoredCount(List<Folder> folders, boolean doubleCheck) {
  StoredCount {
    folders = List.copyOf(folders);
    if (folders.isEmpty()) {
      throw new BadInputException("Name at least one checkpoint folder.");
    }
  }

  CountResult status() {
    Checkpoint stored = read(record -> {}, record -> {});
    return status(stored, stored.totals(stored.count())).requireUncontradicted();
  }

  Campaign campaign(Clock clock) {
    RecordLog ofFirst = new RecordLog();
    RecordLog ofSecond = new RecordLog();
    Checkpoint stored = read(ofFirst::add, ofSecond::add);
    RecordLog records = stored.isDoubleCheck() ? ofSecond : ofFirst;
    Totals totals = stored.totals(stored.count());
    Instant now = clock.instant();
    ShardStatuses shards = new ShardStatuses(totals, stored, records, now);
    return new Campaign(status(stored, totals), stored, records, shards.all(), now);
  }

  private static CountResult status(Checkpoint stored, Totals totals) {
    stored.requireAgreement();
    stored.otherPlan().requireAgreement();
    boolean unique = totals.count().plans().size() > 1;
    List<TotalCheck> checks = TotalChecks.of(totals, stored);
    return new CountResult(totals, checks, unique, Set.of(), totals.unitsDone(), false, stored);
  }

  /**
   * Reads the folders, and refuses them unless each holds something and one names the count. Each
   * plan's records and recounts go to its visitor.
   */
  Checkpoint read(Consumer<StoredTally> ofFirst, Consumer<StoredTally> ofSecond) {
    Checkpoint first;
    try {
      for (Folder folder : folders) {
        requireFiles(folder);
      }
      first =
          Checkpoint.readAll(
              folders, record -> (record.doubleCheck() ? ofSecond : ofFirst).accept(record));
    } catch (IOException e) {
      throw Execution.unchecked(e);
    }
    Checkpoint stored = doubleCheck || first.mainPlan().isEmpty() ? first.otherPlan() : first;
    if (stored.mainPlan().isPresent()) {
      return stored;
    }
    String names = folders.stream().map(Folder::toString).collect(Collectors.joining(", "));
    if (first.mainPlan().isPresent()) {
      throw new BadInputException(
          "Nothing in %s was counted with %s.", names, new Setting("double-check"));
    }
    throw new BadInputException(
        "No intact line in %s says what was counted%s.",
        names, stored.damage().stream().findFirst().map(file -> ": " + file).orElse(""));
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
