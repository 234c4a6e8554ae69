package nqueens.cli.count;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import nqueens.Coverage;
import nqueens.checkpoint.Folder;
import nqueens.checkpoint.Location;
import nqueens.cli.console.PathArguments;
import nqueens.cli.console.Terminal;
import nqueens.operation.StoredCount;
import nqueens.support.BadInputException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Parameters;

/** The folders that {@code status} and {@code audit} read as one. */
final class CheckpointFolders {
  private static final int MAX_NOTES = 20;
  private static final int MAX_OTHER_FILES_NAMED = 5;

  @Parameters(
      arity = "1..*",
      paramLabel = "DIR",
      description = "Checkpoint folders of one count, or a folder of them; local or Hadoop URIs.")
  private List<String> paths = new ArrayList<>();

  List<Folder> folders(Terminal terminal) {
    return paths.stream().map(path -> PathArguments.folder(terminal, "The folder", path)).toList();
  }

  void refuseOutputInside(Terminal terminal, @Nullable String output) throws IOException {
    if (!PathArguments.isStandardOutput(output)) {
      StoredCount.checkpoints(folders(terminal))
          .forEach(folder -> refuseOutputInside(folder.toString(), output));
    }
  }

  static void refuseOutputInside(String folder, @Nullable String output) {
    if (!PathArguments.isStandardOutput(output)
        && new Location(folder).contains(new Location(requireNonNull(output)))) {
      throw new BadInputException(
          "--output %s is in the checkpoint folder, which is for its records alone.", output);
    }
  }

  static void noteOtherFiles(Terminal terminal, Coverage coverage) {
    List<String> files = coverage.otherFiles();
    if (!files.isEmpty()) {
      String named =
          files.stream()
              .limit(MAX_OTHER_FILES_NAMED)
              .map(file -> file.replaceAll("\\p{Cntrl}", "?"))
              .collect(Collectors.joining(", "));
      int more = files.size() - MAX_OTHER_FILES_NAMED;
      terminal.note(
          "Ignored, as no part of a checkpoint: %s%s."
              .formatted(named, more > 0 ? " and " + more + " more" : ""));
    }
  }

  static void noteDamage(Terminal terminal, List<String> damage) {
    damage.stream().limit(MAX_NOTES).forEach(file -> terminal.note("Warning: " + file + "."));
    if (damage.size() > MAX_NOTES) {
      terminal.note("Warning: " + (damage.size() - MAX_NOTES) + " more files are damaged.");
    }
    if (!damage.isEmpty()) {
      terminal.note("Only intact records are summed. A resumed count does the others again.");
    }
  }
}
