package nqueens.spark;

import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import nqueens.checkpoint.Folder;
import nqueens.checkpoint.Location;
import nqueens.files.HadoopFolder;
import nqueens.files.HadoopSettings;
import nqueens.files.NewFiles;

/**
 * The folder of a list in parts. A task writes a hidden draft, and only the driver makes a part of
 * one. So a second attempt at a part, however late it ends, can never add to the list.
 *
 * @param location a URI or an absolute path
 * @param hadoopSettings the driver's, as executors are not told of later changes to a context's
 */
record PartFolder(String location, Map<String, String> hadoopSettings) implements Serializable {
  static final String COMPLETE = "_SUCCESS";

  private static final String DRAFT = ".draft-";

  static PartFolder at(Location named) {
    // An executor has another working directory.
    return named.isLocal()
        ? new PartFolder(named.localPath().toAbsolutePath().toString(), Map.of())
        : new PartFolder(named.text(), HadoopSettings.ofThisJvm());
  }

  static String partName(int part) {
    return String.format(Locale.ROOT, "part-%06d", part);
  }

  Folder folder() {
    return new Location(location).isLocal()
        ? Folder.at(location)
        : new HadoopFolder(location, hadoopSettings);
  }

  /** Returns the names of all but the drafts. */
  Set<String> names() throws IOException {
    return folder().list().stream()
        .filter(name -> !name.startsWith(DRAFT))
        .collect(Collectors.toSet());
  }

  /** Writes a draft, and returns its name. */
  String writeDraft(NewFiles.Content content) throws IOException {
    String name = DRAFT + UUID.randomUUID();
    NewFiles.write(folder(), name, content);
    // The driver marks the list complete and then removes the drafts, so one of us sees this one.
    if (folder().contains(COMPLETE)) {
      folder().delete(name);
    }
    return name;
  }

  void accept(String draft, int part) throws IOException {
    if (!folder().contains(draft)) {
      throw new ClusterException(
          ("An executor wrote %s to %s, but the driver cannot see it. Name a folder"
                  + " that all machines share, such as hdfs://...")
              .formatted(partName(part), location),
          null);
    }
    if (folder() instanceof HadoopFolder remote) {
      remote.rename(draft, partName(part));
    } else {
      Path local = new Location(location).localPath();
      Files.move(local.resolve(draft), local.resolve(partName(part)));
    }
  }

  void complete() throws IOException {
    if (!folder().contains(COMPLETE)) {
      folder().write(COMPLETE, new byte[0]);
    }
    for (String name : folder().list()) {
      if (name.startsWith(DRAFT)) {
        folder().delete(name);
      }
    }
  }
}
