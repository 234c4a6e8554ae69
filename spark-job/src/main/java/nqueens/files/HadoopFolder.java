package nqueens.files;

import static org.apache.hadoop.fs.CommonConfigurationKeysPublic.IO_FILE_BUFFER_SIZE_DEFAULT;
import static org.apache.hadoop.fs.CommonConfigurationKeysPublic.IO_FILE_BUFFER_SIZE_KEY;

import java.io.BufferedOutputStream;
import java.io.File;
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
import nqueens.checkpoint.Folder;
import nqueens.support.BadInputException;
import nqueens.support.FileNames;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.CreateFlag;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.StreamCapabilities;
import org.apache.hadoop.fs.permission.FsCreateModes;
import org.apache.hadoop.fs.permission.FsPermission;
import org.apache.hadoop.io.IOUtils;
import org.apache.spark.SparkEnv;
import scala.Tuple2;

/** A folder on any Hadoop file system. */
public final class HadoopFolder implements Folder {
  private static final String SPARK_PREFIX = "spark.hadoop.";
  private static final Map<URI, FileSystem> FILE_SYSTEMS = new HashMap<>();

  private final Path path;

  /** Refuses a malformed URI. The file system is first reached when the folder is used. */
  public HadoopFolder(String uri) {
    FileNames.requireWorkingFolder();
    try {
      path = new Path(uri);
    } catch (IllegalArgumentException e) {
      throw unusable(uri, e);
    }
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
    Configuration settings = files.getConf();
    try {
      // Without SYNC_BLOCK, HDFS would force only the last block of a large file to disk.
      return new SyncedOutput(
          files.create(
              file,
              FsCreateModes.applyUMask(
                  FsPermission.getFileDefault(), FsPermission.getUMask(settings)),
              EnumSet.of(CreateFlag.CREATE, CreateFlag.SYNC_BLOCK),
              settings.getInt(IO_FILE_BUFFER_SIZE_KEY, IO_FILE_BUFFER_SIZE_DEFAULT),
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
    URI root = path.toUri().resolve("/");
    synchronized (FILE_SYSTEMS) {
      FileSystem known = FILE_SYSTEMS.get(root);
      if (known == null) {
        try {
          known = FileSystem.newInstance(root, configuration());
        } catch (IllegalArgumentException e) {
          throw unusable(path.toString(), e);
        }
        FILE_SYSTEMS.put(root, known);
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

  private static Configuration configuration() {
    Configuration configuration = new Configuration();
    String folder = System.getenv("HADOOP_CONF_DIR");
    if (folder != null && !folder.isEmpty()) {
      for (String site : List.of("core-site.xml", "hdfs-site.xml")) {
        configuration.addResource(new Path(new File(folder, site).toURI()));
      }
    }
    for (String key : System.getProperties().stringPropertyNames()) {
      if (key.startsWith(SPARK_PREFIX)) {
        configuration.set(key.substring(SPARK_PREFIX.length()), System.getProperty(key));
      }
    }
    // An executor, or a context that code has started, has them in no system property.
    SparkEnv spark = SparkEnv.get();
    if (spark != null) {
      for (Tuple2<String, String> setting : spark.conf().getAllWithPrefix(SPARK_PREFIX)) {
        configuration.set(setting._1(), setting._2());
      }
    }
    // Hadoop's shutdown hook would close the file system under the last write after Ctrl-C.
    configuration.setBoolean("fs.automatic.close", false);
    return configuration;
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
