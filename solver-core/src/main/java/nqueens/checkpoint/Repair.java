package nqueens.checkpoint;

import java.io.IOException;
import java.util.List;
import java.util.function.Predicate;

/**
 * What a repair took out of a checkpoint. Nothing is deleted: a file with a damaged line or an
 * unwanted record is kept whole under a name that readers pass over, and its other lines go into a
 * new file.
 *
 * @param records the number of intact records and recounts that were set aside
 * @param files where the files that held them, and the damaged ones, are now
 */
public record Repair(long records, List<String> files) {
  /** A repair that found nothing to do. */
  public static final Repair NONE = new Repair(0, List.of());

  static final String PREFIX = "set-aside-";

  /** Sets aside, in the folders that were read, all damage and the records that are unwanted. */
  public static Repair of(Checkpoint stored, Predicate<StoredTally> unwanted) throws IOException {
    FileRepairs repairs = new FileRepairs(stored.reader(), unwanted);
    for (Folder folder : stored.reader().folders) {
      repairs.repair(folder);
    }
    return repairs.result();
  }
}
