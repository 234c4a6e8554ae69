package nqueens.files;

import java.io.IOException;
import java.io.OutputStream;
import nqueens.checkpoint.Folder;

/** Creates files that are whole or absent. */
public final class NewFiles {
  /** Writes what a file is to hold, and leaves the stream open. */
  @FunctionalInterface
  public interface Content {
    /** Writes it all. */
    void writeTo(OutputStream out) throws IOException;
  }

  private NewFiles() {}

  /** Fails before any work if a folder takes no files. The message is "Cannot write " and more. */
  public static void requireWritable(Folder folder, String what) throws IOException {
    try {
      folder.checkWritable();
    } catch (IOException e) {
      throw new IOException("Cannot write " + what, e);
    }
  }

  /** Creates a file, and deletes it if it cannot be finished. A file that exists is not touched. */
  public static void write(Folder folder, String name, Content content) throws IOException {
    OutputStream out = folder.create(name);
    try (out) {
      content.writeTo(out);
    } catch (IOException | RuntimeException | Error failure) {
      try {
        folder.delete(name);
      } catch (IOException e) {
        failure.addSuppressed(e);
      }
      throw failure;
    }
  }
}
