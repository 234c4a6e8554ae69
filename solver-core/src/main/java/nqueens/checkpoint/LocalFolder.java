package nqueens.checkpoint;

import java.io.BufferedOutputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * A folder on a local disk. It does without Hadoop, whose local file system cannot force a write.
 */
record LocalFolder(Path path) implements Folder {

  @Override
  public List<String> list() throws IOException {
    try (Stream<Path> files = Files.list(path)) {
      return files.map(file -> String.valueOf(file.getFileName())).sorted().toList();
    } catch (NoSuchFileException absent) {
      return List.of();
    }
  }

  @Override
  public SortedMap<String, Folder> subfolders() throws IOException {
    SortedMap<String, Folder> folders = new TreeMap<>();
    try (Stream<Path> files = Files.list(path)) {
      files
          .filter(Files::isDirectory)
          .forEach(
              inner -> folders.put(String.valueOf(inner.getFileName()), new LocalFolder(inner)));
    }
    return folders;
  }

  @Override
  public boolean contains(String name) {
    return Files.exists(path.resolve(name), LinkOption.NOFOLLOW_LINKS);
  }

  @Override
  public InputStream open(String name) throws IOException {
    return Files.newInputStream(path.resolve(name));
  }

  @Override
  public OutputStream create(String name) throws IOException {
    if (!Files.isDirectory(path)) {
      createFolder();
    }
    // A channel would close itself if the thread were interrupted, and lose the last records.
    FileOutputStream file = new FileOutputStream(Files.createFile(path.resolve(name)).toFile());
    return new BufferedOutputStream(file, 1 << 16) {
      private boolean closed;

      @Override
      public void close() throws IOException {
        if (!closed) {
          closed = true;
          try (file) {
            flush();
            file.getFD().sync();
          }
          forceListing();
        }
      }
    };
  }

  @Override
  public void delete(String name) throws IOException {
    Files.deleteIfExists(path.resolve(name));
  }

  private void createFolder() throws IOException {
    try {
      Files.createDirectories(path);
    } catch (FileAlreadyExistsException inTheWay) {
      throw new NotDirectoryException(inTheWay.getFile());
    }
  }

  /** A new file survives a power cut only once its folder is forced too. */
  private void forceListing() {
    try (FileChannel folder = FileChannel.open(path, StandardOpenOption.READ)) {
      folder.force(true);
    } catch (IOException unsupported) {
      // Windows and some network file systems cannot open or force a folder.
    }
  }

  @Override
  public String toString() {
    return path.toString();
  }
}
