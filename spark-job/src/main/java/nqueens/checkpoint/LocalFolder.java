package nqueens.checkpoint;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.stream.Stream;

/** A folder reached with {@code java.nio}: Hadoop's local file system cannot force a write. */
final class LocalFolder implements Folder {
  private final Path path;

  LocalFolder(Path path) {
    this.path = path;
  }

  @Override
  public List<String> list() throws IOException {
    try (Stream<Path> files = Files.list(path)) {
      return files.map(file -> String.valueOf(file.getFileName())).sorted().toList();
    } catch (NoSuchFileException absent) {
      return List.of();
    }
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
    FileChannel file =
        FileChannel.open(
            path.resolve(name), StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
    return new BufferedOutputStream(Channels.newOutputStream(file), 1 << 16) {
      @Override
      public void close() throws IOException {
        if (file.isOpen()) {
          try (file) {
            flush();
            file.force(true);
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
