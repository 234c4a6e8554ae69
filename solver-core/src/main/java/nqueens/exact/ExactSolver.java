package nqueens.exact;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import nqueens.board.Board;
import nqueens.board.Square;
import nqueens.internal.input.BadInputException;
import nqueens.search.Budget;
import nqueens.search.Cancellation;
import nqueens.search.Meter;
import nqueens.search.Outcome;

/**
 * Decides a board with any constraints: it finds a solution, proves that there is none, or runs out
 * of budget. The same board always gives the same solution.
 *
 * <p>One complete search branches on the most constrained row or column, and only its end proves
 * anything. An early mistake can trap it for ages, so it pauses for short dives down random paths.
 */
public final class ExactSolver {
  /** The reason given when a search has proved that there is no solution. */
  public static final String EXHAUSTED = "the search has ruled out every placement";

  /** The largest board. It takes about 50 bytes for each row. */
  public static final int MAX_SIZE = 100_000_000;

  private static final int DIVE_QUEENS_PER_ROW = 8;

  private ExactSolver() {}

  /** Searches for a solution. Its evaluations are the queens placed. */
  public static Outcome solve(Board board, Budget budget, Cancellation cancellation) {
    checkSize(board);
    Optional<String> contradiction = contradiction(board);
    if (contradiction.isPresent()) {
      return Outcome.impossible(contradiction.get(), 0);
    }
    Meter meter = new Meter(budget, cancellation);
    return HeadStart.solve(board, meter)
        .map(columns -> Outcomes.of(board, Cursor.Halt.SOLUTION, columns, meter))
        .orElseGet(() -> search(board, meter));
  }

  /**
   * Splits the search into about {@code count} prefixes or more, if it has so many. Each solution
   * extends exactly one, so an empty list proves that there is none.
   */
  public static List<List<Square>> prefixes(Board board, int count, Cancellation cancellation) {
    return Prefixes.split(board, count, Position::tightestLine, cancellation);
  }

  /** Names fixed queens that attack each other, or one on a square that must stay empty. */
  public static Optional<String> contradiction(Board board) {
    Map<Long, Square> holders = new HashMap<>();
    for (Square queen : board.queens()) {
      if (!board.isOpen(queen.row(), queen.column())) {
        return Optional.of("the fixed queen on " + queen + " is on a square that must stay empty");
      }
      for (long line : queen.lines()) {
        Square holder = holders.put(line, queen);
        if (holder != null) {
          return Optional.of(
              "the fixed queens on " + holder + " and " + queen + " attack each other");
        }
      }
    }
    return Optional.empty();
  }

  static void checkSize(Board board) {
    if (board.size() > MAX_SIZE) {
      throw new BadInputException(
          "An exact search takes N up to %s, not %s", MAX_SIZE, board.size());
    }
  }

  private static Outcome search(Board board, Meter meter) {
    LineSearch complete = start(board, LineSearch.Order.TIGHTEST_FIRST, meter);
    LineSearch dive = start(board, LineSearch.Order.SCATTERED, meter);
    long diveLength = (long) DIVE_QUEENS_PER_ROW * board.size();
    // The dives' share falls as the search goes on, so that they cost a long proof little.
    for (long round = 1; ; round++) {
      Cursor.Halt halt = complete.advance(meter, diveLength * (long) Math.sqrt((double) round));
      if (halt != Cursor.Halt.PAUSE || meter.isExhausted()) {
        return Outcomes.of(board, halt, complete.columns(), meter);
      }
      if (dive.advance(meter, diveLength) == Cursor.Halt.SOLUTION) {
        return Outcomes.of(board, Cursor.Halt.SOLUTION, dive.columns(), meter);
      }
      dive.restart();
    }
  }

  private static LineSearch start(Board board, LineSearch.Order order, Meter meter) {
    return new LineSearch(Position.of(board, board.queens(), meter), order);
  }
}
