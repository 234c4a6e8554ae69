package nqueens.operation;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.NotDirectoryException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import nqueens.checkpoint.Folder;
import nqueens.checkpoint.Snapshot;
import nqueens.count.Count;
import nqueens.support.BadInputException;
import nqueens.support.Setting;

/** Finds the count in the folders of a status, an audit or a certificate, or refuses them. */
public final class StoredCount {
  /** Enough for a folder of machines, each with its shards. */
  private static final int LEVELS_SEARCHED = 2;

  private StoredCount() {}

  /** Returns the folders, with the checkpoints beneath it in place of each that has no records. */
  public static List<Folder> checkpoints(List<Folder> folders) throws IOException {
    if (folders.isEmpty()) {
      throw new BadInputException("Name at least one checkpoint folder.");
    }
    List<Folder> checkpoints = new ArrayList<>();
    for (Folder folder : folders) {
      List<Folder> found = search(folder, requireNames(folder), LEVELS_SEARCHED);
      checkpoints.addAll(found.isEmpty() ? List.of(folder) : found);
    }
    return checkpoints;
  }

  private static List<String> requireNames(Folder folder) throws IOException {
    try {
      List<String> names = folder.list();
      if (names.isEmpty()) {
        throw new BadInputException("%s is empty or does not exist.", folder);
      }
      return names;
    } catch (NotDirectoryException e) {
      throw new BadInputException("%s is not a folder.", folder).causedBy(e);
    }
  }

  private static List<Folder> search(Folder folder, List<String> names, int levels)
      throws IOException {
    if (Snapshot.hasFileAmong(names)) {
      return List.of(folder);
    }
    List<Folder> found = new ArrayList<>();
    if (levels > 0) {
      for (Map.Entry<String, Folder> inner : folder.subfolders().entrySet()) {
        // These are the file system's or a tool's, and often cannot be read.
        if (!inner.getKey().matches("\\..*|lost\\+found")) {
          found.addAll(search(inner.getValue(), inner.getValue().list(), levels - 1));
        }
      }
    }
    return found;
  }

  /** Returns the count by the second plan if that is wanted or stands alone, and else the first. */
  public static Count in(Snapshot stored, boolean doubleCheck) {
    boolean hasFirst = stored.mainPlan(false).isPresent();
    return stored.count(doubleCheck || !hasFirst).orElseThrow(() -> refusal(stored, hasFirst));
  }

  private static BadInputException refusal(Snapshot stored, boolean hasFirst) {
    String names = stored.folders().stream().map(Folder::toString).collect(joining(", "));
    if (hasFirst) {
      return new BadInputException(
          "Nothing in %s was counted with %s.", names, new Setting("double-check"));
    }
    return new BadInputException(
        "No intact line in %s says what was counted%s.",
        names, stored.damage().stream().findFirst().map(file -> ": " + file).orElse(""));
  }
}
