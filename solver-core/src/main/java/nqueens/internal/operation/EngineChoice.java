package nqueens.internal.operation;

import nqueens.board.Board;
import nqueens.count.Count;
import nqueens.count.Engine;
import org.jspecify.annotations.Nullable;

/** Turns what a caller said of the engine into a new count. */
public final class EngineChoice {
  private EngineChoice() {}

  /**
   * Returns the count by backtracking if there is a depth, and else by the given or best engine.
   */
  public static Count count(Board board, @Nullable Engine engine, @Nullable Integer depth) {
    if (depth != null) {
      return Count.atDepth(board, depth);
    }
    return engine == null ? Count.of(board) : Count.of(board, engine);
  }
}
