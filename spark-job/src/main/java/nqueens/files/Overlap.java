package nqueens.files;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import nqueens.checkpoint.Folder;

/** How a file compares with what would be written to it. */
public enum Overlap {
  SAME,
  /** The file holds only the start, which may be nothing. */
  START,
  OTHER;

  /** Compares without storing the content, and stops that at the first difference. */
  public static Overlap of(Folder folder, String name, NewFiles.Content content)
      throws IOException {
    try (InputStream file = new BufferedInputStream(folder.open(name))) {
      Comparison comparison = new Comparison(file);
      try {
        content.writeTo(comparison);
      } catch (IOException | UncheckedIOException e) {
        if (comparison.found == SAME) {
          throw e;
        }
      }
      return comparison.found == SAME && file.read() >= 0 ? OTHER : comparison.found;
    }
  }

  private static final class Comparison extends OutputStream {
    private final InputStream file;
    private Overlap found = SAME;

    Comparison(InputStream file) {
      this.file = file;
    }

    @Override
    public void write(int next) throws IOException {
      write(new byte[] {(byte) next}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
      if (found == SAME) {
        byte[] stored = file.readNBytes(length);
        if (!Arrays.equals(stored, 0, stored.length, bytes, offset, offset + stored.length)) {
          found = OTHER;
        } else if (stored.length < length) {
          found = START;
        }
      }
      if (found != SAME) {
        throw new IOException("The file differs");
      }
    }
  }
}
