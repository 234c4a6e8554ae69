package nqueens.cli;

import java.util.OptionalInt;
import nqueens.board.Board;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** The arguments that describe a board. */
final class BoardOptions {
  @Parameters(
      index = "0",
      arity = "0..1",
      paramLabel = "N",
      description = "The size of the board. With --board it may be left out.")
  private @Nullable String size;

  @Mixin private final ConstraintOptions constraints;

  BoardOptions(Terminal terminal) {
    constraints = new ConstraintOptions(terminal);
  }

  /** Tells whether anything was said about the board. A resumed count needs nothing said. */
  boolean isGiven() {
    return size != null || constraints.areGiven();
  }

  /** Returns the board, and refuses one larger than the command can take. */
  Board board(int largestSize) {
    String allowed = "N must be a whole number from 1 to " + largestSize;
    OptionalInt typed = OptionalInt.empty();
    if (size != null) {
      long value = size.matches("\\d{1,18}") ? Long.parseLong(size) : 0;
      if (value < 1 || value > largestSize) {
        throw new IllegalArgumentException(allowed + ", not '" + size + "'.");
      }
      typed = OptionalInt.of((int) value);
    }
    Board board =
        constraints
            .board(typed)
            .orElseThrow(() -> new IllegalArgumentException("N is missing. " + allowed + "."));
    if (board.size() > largestSize) {
      throw new IllegalArgumentException(allowed + ", but --board has N = " + board.size() + ".");
    }
    return board;
  }
}
