package nqueens.exact;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import nqueens.board.Board;
import nqueens.board.Placement;
import nqueens.search.Budget;
import nqueens.search.Cancellation;
import nqueens.search.Meter;
import nqueens.search.Outcome;
import nqueens.search.SearchListener;

/**
 * Finds solutions in lexicographic order: depth first, row by row, columns ascending.
 *
 * <p>Up to N = 20 this is {@link RowSearch}, at O(1) for each queen placed. Above that it is {@link
 * LineSearch}, at O(n), which also backs up as soon as any row or column has no free square, and
 * fills one that has only a single free square at once. The number of queens placed is exponential
 * in n at worst.
 *
 * <p>Invariant: every solution that sorts before the current branch has been found.
 */
public final class Backtracking {
  /** Up to this size, the first solution of a plain board takes a moment. */
  public static final int INSTANT_SIZE = 29;

  /** Above this size, looking ahead saves more than it costs. */
  private static final int MAX_SIZE_WITHOUT_LOOK_AHEAD = 20;

  private Backtracking() {}

  /** Finds the lexicographically first solution. Its evaluations are the queens placed. */
  public static Outcome first(Board board, Budget budget, Cancellation cancellation) {
    return ExactRun.decide(
        board,
        budget,
        cancellation,
        run -> {
          Cursor cursor = cursor(board, run.meter(), run.best());
          return run.outcome(cursor, cursor.advance(run.meter(), Long.MAX_VALUE));
        });
  }

  /**
   * Runs the textbook search, with no look ahead, and tells a listener of each {@link
   * BacktrackStep}. Rows with a fixed queen are skipped. It is far slower than {@link #first}, and
   * ends on the same solution.
   *
   * <pre>{@code
   * Backtracking.follow(Board.plain(4), Budget.UNLIMITED, System.out::println, Cancellation.NEVER);
   * }</pre>
   *
   * @return the solution. It is empty if there is none, and also if the search stopped first, which
   *     it does when the budget ends or the listener wants no more events
   */
  public static Optional<Placement> follow(
      Board board, Budget budget, SearchListener listener, Cancellation cancellation) {
    ExactSolver.checkSize(board);
    return ExactSolver.contradiction(board).isPresent()
        ? Optional.empty()
        : new TextbookSearch(board, listener).run(new Meter(budget, cancellation));
  }

  /**
   * Returns the solutions lazily, in order and in constant memory.
   *
   * @param unique whether to keep only the first of the solutions that the board's symmetries map
   *     to each other
   */
  public static Stream<Placement> solutions(
      Board board, boolean unique, Cancellation cancellation) {
    return new Listing(board, unique).solutions(List.of(), cancellation);
  }

  /** Starts the search of a board that has no contradiction. */
  static Cursor cursor(Board board, Meter meter, BestCompletion best) {
    return board.size() <= MAX_SIZE_WITHOUT_LOOK_AHEAD
        ? new RowSearch(board.candidateMasks(), best)
        : new LineSearch(PartialPlacement.of(board, meter), LineSearch.Order.LEXICOGRAPHIC, best);
  }
}
