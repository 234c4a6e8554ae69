package nqueens.files;

import static org.apache.hadoop.fs.CommonConfigurationKeysPublic.IO_FILE_BUFFER_SIZE_DEFAULT;
import static org.apache.hadoop.fs.CommonConfigurationKeysPublic.IO_FILE_BUFFER_SIZE_KEY;

import java.io.BufferedOutputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URI;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import nqueens.checkpoint.Folder;
import nqueens.support.BadInputException;
import nqueens.support.FileNames;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.CreateFlag;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.StreamCapabilities;
import org.apache.hadoop.fs.permission.FsCreateModes;
import org.apache.hadoop.fs.permission.FsPermission;
import org.apache.hadoop.io.IOUtils;

/** A folder on any Hadoop file system. */
public final class HadoopFolder implements Folder {
  /** A file system keeps the settings that it was made with, so others need a new one. */
  private record Access(URI root, Map<String, String> settings) {}

  private static final Map<Access, FileSystem> FILE_SYSTEMS = new HashMap<>();

  private final Path path;
  private volatile Map<String, String> settings;

  /** Refuses a malformed URI. The file system is first reached when the folder is used. */
  public HadoopFolder(String uri) {
    this(uri, HadoopSettings.ofThisJvm());
  }

  /** As above, with the {@link HadoopSettings} of another JVM. */
  public HadoopFolder(String uri, Map<String, String> settings) {
    FileNames.requireWorkingFolder();
    try {
      path = new Path(uri);
    } catch (IllegalArgumentException e) {
      throw unusable(uri, e);
    }
    this.settings = settings;
  }

  @Override
  public List<String> list() throws IOException {
    try {
      if (!fileSystem().getFileStatus(path).isDirectory()) {
        throw new NotDirectoryException(path.toString());
      }
      return Arrays.stream(fileSystem().listStatus(path))
          .map(file -> file.getPath().getName())
          .sorted()
          .toList();
    } catch (FileNotFoundException absent) {
      return List.of();
    }
  }

  @Override
  public SortedMap<String, Folder> subfolders() throws IOException {
    SortedMap<String, Folder> folders = new TreeMap<>();
    for (FileStatus file : fileSystem().listStatus(path)) {
      if (file.isDirectory()) {
        String name = file.getPath().getName();
        folders.put(name, new HadoopFolder(file(name).toString(), settings));
      }
    }
    return folders;
  }

  @Override
  public boolean contains(String name) throws IOException {
    return fileSystem().exists(file(name));
  }

  @Override
  public InputStream open(String name) throws IOException {
    try {
      return fileSystem().open(file(name));
    } catch (FileNotFoundException absent) {
      throw new NoSuchFileException(file(name).toString());
    }
  }

  @Override
  public OutputStream create(String name) throws IOException {
    FileSystem files = fileSystem();
    Path file = file(name);
    Configuration conf = files.getConf();
    try {
      // Without SYNC_BLOCK, HDFS would force only the last block of a large file to disk.
      return new SyncedOutput(
          files.create(
              file,
              FsCreateModes.applyUMask(FsPermission.getFileDefault(), FsPermission.getUMask(conf)),
              EnumSet.of(CreateFlag.CREATE, CreateFlag.SYNC_BLOCK),
              conf.getInt(IO_FILE_BUFFER_SIZE_KEY, IO_FILE_BUFFER_SIZE_DEFAULT),
              files.getDefaultReplication(file),
              files.getDefaultBlockSize(file),
              null));
    } catch (org.apache.hadoop.fs.FileAlreadyExistsException taken) {
      throw new FileAlreadyExistsException(file.toString());
    }
  }

  @Override
  public void delete(String name) throws IOException {
    fileSystem().delete(file(name), false);
  }

  /** Renames a file, unless the new name is taken. An object store copies it. */
  public void rename(String name, String newName) throws IOException {
    if (contains(newName) || !fileSystem().rename(file(name), file(newName))) {
      throw new IOException("Cannot rename " + file(name) + " to " + newName);
    }
  }

  private Path file(String name) {
    return new Path(path, new Path(null, null, name));
  }

  private FileSystem fileSystem() throws IOException {
    // A notebook may change its keys at any time. Those of a context that has stopped stay.
    if (HadoopSettings.hasContext()) {
      settings = HadoopSettings.ofThisJvm();
    }
    Access access = new Access(path.toUri().resolve("/"), settings);
    synchronized (FILE_SYSTEMS) {
      FileSystem known = FILE_SYSTEMS.get(access);
      if (known == null) {
        try {
          known =
              FileSystem.newInstance(
                  access.root(), HadoopSettings.configuration(access.settings()));
        } catch (IllegalArgumentException e) {
          throw unusable(path.toString(), e);
        }
        FILE_SYSTEMS.put(access, known);
      }
      return known;
    }
  }

  /** Hadoop reports a malformed URI, and also an unknown host, as an illegal argument. */
  private static BadInputException unusable(String uri, IllegalArgumentException cause) {
    return new BadInputException(
            "Cannot use the URI '%s': %s", uri, cause.getLocalizedMessage() + ".")
        .causedBy(cause);
  }

  @Override
  public String toString() {
    return path.toString();
  }

  /**
   * A Hadoop file that is on disk once it is closed. On HDFS a plain close leaves it in the data
   * nodes' memory. Object stores have no sync, and need none.
   */
  private static final class SyncedOutput extends BufferedOutputStream {
    private final FSDataOutputStream file;
    private boolean closed;

    SyncedOutput(FSDataOutputStream file) {
      super(file);
      this.file = file;
    }

    @Override
    public void close() throws IOException {
      if (closed) {
        return;
      }
      closed = true;
      try {
        flush();
        if (file.hasCapability(StreamCapabilities.HSYNC)) {
          file.hsync();
        }
      } catch (IOException | RuntimeException failure) {
        // HDFS throws the same exception again, which try-with-resources cannot suppress.
        IOUtils.closeStream(file);
        throw failure;
      }
      file.close();
    }
  }
}
