package nqueens.files;

import java.io.BufferedOutputStream;
import java.io.IOException;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.fs.StreamCapabilities;
import org.apache.hadoop.io.IOUtils;

/**
 * A Hadoop file that is on disk once it is closed. On HDFS a plain close leaves it in the data
 * nodes' memory. Object stores have no sync, and need none.
 */
final class SyncedOutput extends BufferedOutputStream {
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
