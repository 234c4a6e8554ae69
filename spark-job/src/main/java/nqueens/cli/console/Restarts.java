package nqueens.cli.console;

import java.io.IOException;
import nqueens.checkpoint.Folder;
import nqueens.files.NewFiles;
import nqueens.files.Overlap;
import nqueens.search.Seeds;
import nqueens.spark.Submission;

/** What lets a driver that a cluster has restarted arrive at the answer of its first attempt. */
public final class Restarts {
  private Restarts() {}

  /** Tells whether this run may be a later attempt of which the user knows nothing. */
  public static boolean arePossible() {
    return Submission.isClusterMode();
  }

  /** Returns a new seed, which is the same for all attempts of one submission. */
  public static long freshSeed() {
    Long submitted = Long.getLong("spark.app.submitTime");
    return submitted != null && arePossible() ? Seeds.derive(submitted) : Seeds.fresh();
  }

  /**
   * Compares an existing file with its content. If an earlier attempt was cut off while it wrote
   * the file, this deletes what it left and returns {@link Overlap#START}.
   */
  public static Overlap compare(Folder folder, String name, NewFiles.Content content)
      throws IOException {
    Overlap overlap = Overlap.of(folder, name, content);
    if (overlap != Overlap.START) {
      return overlap;
    }
    if (!arePossible()) {
      return Overlap.OTHER;
    }
    folder.delete(name);
    return Overlap.START;
  }
}
