package nqueens.cli.count;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import java.io.IOException;
import java.nio.file.Files;
import java.util.Optional;
import java.util.UUID;
import nqueens.checkpoint.Folder;
import nqueens.checkpoint.Location;
import nqueens.cli.console.Destination;
import nqueens.cli.console.PathArguments;
import nqueens.cli.console.Terminal;
import nqueens.files.NewFiles;
import nqueens.support.BadInputException;
import org.jspecify.annotations.Nullable;

/** The file of {@code status --output}. It may replace an earlier such page, and nothing else. */
record StatusFile(Location file) {
  /** How the template begins. */
  private static final String START = "<!DOCTYPE html>\n<!-- queens status -->";

  /** Refuses a file that could not take the page. */
  static Optional<StatusFile> named(Terminal terminal, @Nullable String path) throws IOException {
    if (path == null) {
      return Optional.empty();
    }
    if (!path.matches("(?is).*\\.html?")) {
      throw new BadInputException(
          "--output of status is a page, so its name must end in .html, unlike '%s'.", path);
    }
    StatusFile named = new StatusFile(PathArguments.location(terminal, "--output", path));
    named.requireReplaceable();
    NewFiles.requireWritable(named.file.parent(), "--output " + path);
    return Optional.of(named);
  }

  void replace(NewFiles.Content page) throws IOException {
    requireReplaceable();
    Folder folder = file.parent();
    try {
      if (file.isLocal()) {
        // A browser that reloaded half a page, or none, would never reload again.
        String draft = ".queens-" + UUID.randomUUID();
        NewFiles.write(folder, draft, page);
        Files.move(file.localPath().resolveSibling(draft), file.localPath(), ATOMIC_MOVE);
      } else {
        folder.delete(file.name());
        NewFiles.write(folder, file.name(), page);
      }
    } catch (IOException cause) {
      throw new IOException("Cannot write --output " + file, cause);
    }
  }

  private void requireReplaceable() throws IOException {
    if (file.parent().contains(file.name()) && !isPage()) {
      throw new BadInputException(
          "--output %s already exists, and is no page of 'queens status'. Name a new file.", file);
    }
  }

  private boolean isPage() throws IOException {
    return Destination.startOf(file).orElse("").startsWith(START);
  }
}
