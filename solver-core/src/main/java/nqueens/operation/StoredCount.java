package nqueens.operation;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.NotDirectoryException;
import java.util.List;
import nqueens.checkpoint.Folder;
import nqueens.checkpoint.Snapshot;
import nqueens.count.Count;
import nqueens.support.BadInputException;
import nqueens.support.Setting;

/** Refuses the folders of a status, an audit or a certificate if they hold no count. */
public final class StoredCount {
  private StoredCount() {}

  /** Returns the folders if each holds something. */
  public static List<Folder> requireFiles(List<Folder> folders) throws IOException {
    if (folders.isEmpty()) {
      throw new BadInputException("Name at least one checkpoint folder.");
    }
    for (Folder folder : folders) {
      try {
        if (folder.list().isEmpty()) {
          throw new BadInputException("%s is empty or does not exist.", folder);
        }
      } catch (NotDirectoryException e) {
        throw new BadInputException("%s is not a folder.", folder).causedBy(e);
      }
    }
    return folders;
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
