package nqueens.search;

import java.io.Serializable;
import nqueens.board.Board;
import nqueens.board.Fitness;
import nqueens.support.BadInputException;

/**
 * A random search with its settings. It is immutable, and repeats exactly from a seed.
 *
 * <pre>{@code
 * RandomMethod method = GeneticAlgorithm.HYBRID;
 * Budget budget = Budget.UNLIMITED.withEvaluations(100_000);
 * method.run(Board.plain(16), 42, budget, SearchListener.NONE, Cancellation.NEVER);
 * }</pre>
 */
public interface RandomMethod extends Serializable {
  /** Returns the method's name, such as {@code hill-climb}. */
  String name();

  /** Returns about how many bytes of heap a search for this many queens needs. */
  long memoryBytes(int size);

  /**
   * Searches a plain board that has a solution. Methods implement this; callers use {@link #run}.
   */
  SearchResult search(
      int size, long seed, Budget budget, SearchListener listener, Cancellation cancellation);

  /**
   * Searches a board until it is solved or a limit is reached.
   *
   * @param listener is told of each step in order, and of the events that it wants
   * @throws IllegalArgumentException if the board has constraints, which need the exact solver, or
   *     is larger than {@link Fitness#MAX_SIZE}
   * @throws java.util.concurrent.CancellationException soon after cancellation is requested
   */
  default SearchResult run(
      Board board, long seed, Budget budget, SearchListener listener, Cancellation cancellation) {
    checkHonours(board);
    if (board.size() > Fitness.MAX_SIZE) {
      throw new BadInputException("N must be at most %s, not %s", Fitness.MAX_SIZE, board.size());
    }
    return TinyBoards.refute(board.size())
        .orElseGet(() -> search(board.size(), seed, budget, listener, cancellation));
  }

  /** Refuses a board with constraints, which no random method honours. */
  default void checkHonours(Board board) {
    if (!board.isPlain()) {
      throw new BadInputException(
          "The method %s cannot honour fixed queens, blocked squares or barred diagonals."
              + " Use backtrack, which is exact.",
          name());
    }
  }

  /** Searches a plain board, with no limits but the method's own. */
  default SearchResult run(int size, long seed) {
    return run(size, seed, SearchListener.NONE);
  }

  /** As {@link #run(int, long)}, and tells a listener what the search does. */
  default SearchResult run(int size, long seed, SearchListener listener) {
    return run(Board.plain(size), seed, Budget.UNLIMITED, listener, Cancellation.NEVER);
  }
}
