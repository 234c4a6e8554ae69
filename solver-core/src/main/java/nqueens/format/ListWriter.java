package nqueens.format;

import java.io.Flushable;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import nqueens.board.Placement;

/** Writes many placements in {@link PlacementFormat#LIST}, one a line. Flush it at the end. */
public final class ListWriter implements Flushable {
  private static final long STALE_NANOS = 100_000_000;

  private final OutputStream out;
  private final AsciiOutput text;
  private long flushed = System.nanoTime();

  /** Writes to a stream, which stays the caller's to close. */
  public ListWriter(OutputStream out) {
    this.out = out;
    text = new AsciiOutput(out);
  }

  /** Adds a line. */
  public void write(Placement placement) throws IOException {
    line(placement, text);
  }

  @Override
  public void flush() throws IOException {
    text.drain();
    out.flush();
    flushed = System.nanoTime();
  }

  /** Flushes, unless that was done in the last tenth of a second. Tells whether it did. */
  public boolean flushIfStale() {
    boolean stale = System.nanoTime() - flushed > STALE_NANOS;
    if (stale) {
      try {
        flush();
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
    return stale;
  }

  static void line(Placement placement, AsciiOutput text) throws IOException {
    for (int row = 0; row < placement.size(); row++) {
      text.number(placement.column(row) + 1).put(row + 1 < placement.size() ? ' ' : '\n');
    }
  }
}
