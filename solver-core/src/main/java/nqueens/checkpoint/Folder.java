package nqueens.checkpoint;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.lang.reflect.InvocationTargetException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import nqueens.support.BadInputException;
import nqueens.support.FileNames;

/**
 * A folder of immutable files, on a local disk or a Hadoop file system. It offers neither append
 * nor rename, because object stores have neither. Its {@code toString} is its location.
 *
 * <pre>{@code
 * Queens.status(List.of(Folder.at("hdfs://namenode/queens/q26"), Folder.of(Path.of("part-2"))));
 * }</pre>
 */
public interface Folder {
  /** Returns the folder at a local path, a {@code file:} URI or, with spark-job, a Hadoop URI. */
  static Folder at(String location) {
    Location parsed = new Location(location);
    return parsed.isLocal() ? new LocalFolder(parsed.localPath()) : remote(location);
  }

  /** Loads the class by name, because this module must work without Hadoop. */
  private static Folder remote(String uri) {
    try {
      return Class.forName("nqueens.files.HadoopFolder")
          .asSubclass(Folder.class)
          .getConstructor(String.class)
          .newInstance(uri);
    } catch (InvocationTargetException e) {
      throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e);
    } catch (ReflectiveOperationException e) {
      throw new BadInputException(
              "%s is not on a local disk, so it needs spark-job and Hadoop on the class path.", uri)
          .causedBy(e);
    }
  }

  /** Returns the folder at a path on a local disk. */
  static Folder of(Path path) {
    return new LocalFolder(FileNames.checked(path));
  }

  /** Returns the sorted names of all that the folder holds, or none if it does not exist. */
  List<String> list() throws IOException;

  /** Returns the folders among those, by name. */
  default SortedMap<String, Folder> subfolders() throws IOException {
    return new TreeMap<>();
  }

  /** Tells whether the folder holds something of this name. */
  boolean contains(String name) throws IOException;

  /**
   * Opens a file to read it.
   *
   * @throws NoSuchFileException if it does not exist
   */
  InputStream open(String name) throws IOException;

  /**
   * Creates a file, and the folder if need be. The file is durable once the stream is closed.
   *
   * @throws FileAlreadyExistsException if the name is taken
   */
  OutputStream create(String name) throws IOException;

  /** Deletes a file if it exists. */
  void delete(String name) throws IOException;

  /** Fails unless a file can be written here. It leaves none behind. */
  default void checkWritable() throws IOException {
    String probe = ".queens-" + TallyWriter.newName();
    write(probe, new byte[0]);
    delete(probe);
  }

  /** Returns the whole of a file. */
  default byte[] read(String name) throws IOException {
    try (InputStream in = open(name)) {
      return in.readAllBytes();
    }
  }

  /** Creates a file with this content, durably. */
  default void write(String name, byte[] content) throws IOException {
    try (OutputStream out = create(name)) {
      out.write(content);
    }
  }
}
