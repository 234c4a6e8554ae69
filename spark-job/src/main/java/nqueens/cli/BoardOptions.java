package nqueens.cli;

import nqueens.board.Board;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Parameters;

/** The arguments that describe a board. */
final class BoardOptions {
  @Parameters(index = "0", arity = "0..1", paramLabel = "N", description = "The size of the board.")
  private @Nullable String size;

  /** Tells whether anything was said about the board. A resumed count needs nothing said. */
  boolean isGiven() {
    return size != null;
  }

  /** Returns the board, and refuses one larger than the command can take. */
  Board board(int largestSize) {
    String allowed = "N must be a whole number from 1 to " + largestSize;
    if (size == null) {
      throw new IllegalArgumentException("N is missing. " + allowed + ".");
    }
    long value = size.matches("\\d{1,18}") ? Long.parseLong(size) : 0;
    if (value < 1 || value > largestSize) {
      throw new IllegalArgumentException(allowed + ", not '" + size + "'.");
    }
    return Board.plain((int) value);
  }
}
