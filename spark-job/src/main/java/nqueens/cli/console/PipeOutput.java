package nqueens.cli.console;

import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Pipe;
import java.util.Objects;

/** Drops what a reader such as {@code head} no longer wants. A full disk is still a fault. */
final class PipeOutput extends FilterOutputStream {
  private boolean abandoned;

  PipeOutput(OutputStream out) {
    super(out);
  }

  boolean isAbandoned() {
    return abandoned;
  }

  @Override
  public void write(byte[] bytes, int offset, int length) throws IOException {
    try {
      if (!abandoned) {
        out.write(bytes, offset, length);
      }
    } catch (IOException failure) {
      abandoned = isClosedPipe(failure);
      if (!abandoned) {
        throw failure;
      }
    }
  }

  /** Java reports it only by a message in the user's language, so this provokes one to compare. */
  private static boolean isClosedPipe(IOException failure) {
    try {
      Pipe pipe = Pipe.open();
      pipe.source().close();
      try (Pipe.SinkChannel sink = pipe.sink()) {
        sink.write(ByteBuffer.allocate(1));
      }
      return false;
    } catch (IOException closed) {
      return Objects.equals(closed.getMessage(), failure.getMessage());
    }
  }
}
