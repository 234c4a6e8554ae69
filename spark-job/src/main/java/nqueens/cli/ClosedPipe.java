package nqueens.cli;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.Pipe;
import java.util.Objects;

/** Tells a reader that has had enough, such as {@code head}, from a fault such as a full disk. */
final class ClosedPipe {
  private ClosedPipe() {}

  /** Java reports it only by a message in the user's language, so this provokes one to compare. */
  static boolean caused(IOException failure) {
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
