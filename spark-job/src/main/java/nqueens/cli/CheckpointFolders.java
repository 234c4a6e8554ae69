package nqueens.cli;

import java.io.IOException;
import java.nio.file.NotDirectoryException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import nqueens.checkpoint.Checkpoint;
import nqueens.checkpoint.Folder;
import nqueens.checkpoint.Location;
import nqueens.checkpoint.StoredTally;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Parameters;

/** The folders that {@code status} and {@code audit} read as one. */
final class CheckpointFolders {
  private static final int MOST_NOTES = 20;

  @Parameters(
      arity = "1..*",
      paramLabel = "DIR",
      description = "Checkpoint folders of one count, local or Hadoop URIs.")
  private List<String> paths = new ArrayList<>();

  /** Reads the folders, and refuses any that holds no count. */
  Checkpoint read(Terminal terminal, Consumer<StoredTally> visitor) throws IOException {
    List<Folder> folders = new ArrayList<>();
    for (String path : paths) {
      Folder folder = Folder.at(Destination.location(terminal, "The folder", path).text());
      try {
        if (folder.list().isEmpty()) {
          throw new IllegalArgumentException(path + " is empty or does not exist.");
        }
      } catch (NotDirectoryException e) {
        throw new IllegalArgumentException(path + " is not a folder.", e);
      }
      folders.add(folder);
    }
    Checkpoint stored = Checkpoint.read(folders, visitor);
    if (stored.mainPlan().isEmpty()) {
      noteDamage(terminal, stored);
      throw new IllegalArgumentException(
          "No intact line in " + String.join(", ", paths) + " says what was counted.");
    }
    return stored;
  }

  void refuseOutputInside(@Nullable String output) {
    paths.forEach(path -> refuseOutputInside(path, output));
  }

  static void refuseOutputInside(String folder, @Nullable String output) {
    if (output != null && new Location(folder).contains(new Location(output))) {
      throw new IllegalArgumentException(
          "--output " + output + " is in the checkpoint folder, which may hold nothing else.");
    }
  }

  static void noteDamage(Terminal terminal, Checkpoint stored) {
    List<String> damage = stored.damage();
    damage.stream().limit(MOST_NOTES).forEach(file -> terminal.note("Warning: " + file + "."));
    if (damage.size() > MOST_NOTES) {
      terminal.note("Warning: " + (damage.size() - MOST_NOTES) + " more files are damaged.");
    }
    if (!damage.isEmpty()) {
      terminal.note("Only intact records are summed. A resumed count does the others again.");
    }
  }
}
