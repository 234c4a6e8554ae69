package nqueens.exact;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import nqueens.board.Board;
import nqueens.board.Square;
import nqueens.search.Budget;
import nqueens.search.Cancellation;
import nqueens.search.LargeBoards;
import nqueens.search.Meter;
import nqueens.search.Outcome;
import nqueens.support.BadInputException;

/**
 * Decides a board with any constraints: it finds a solution, proves that there is none, or runs out
 * of budget. The same board always gives the same solution.
 *
 * <ol>
 *   <li>With many rows open, {@link RandomPrefill} tries a shortcut in linear time.
 *   <li>A complete depth-first search branches on the most constrained row or column.
 *   <li>A bad early choice can hold that search up for very long. So it alternates with probes:
 *       searches from the root in a random order, each of which stops after 8n queens.
 * </ol>
 *
 * <p>A queen costs O(n), or O(n²) where {@link BranchingHeuristic} is used. The problem is
 * NP-complete, so the number of queens placed is exponential at worst.
 *
 * <p>Invariant: only the end of the complete search proves that there is no solution.
 */
public final class ExactSolver {
  /** The reason given when a search has proved that there is no solution. */
  public static final String EXHAUSTED = "the search has ruled out every placement";

  /** The largest board. It takes about 50 bytes for each row. */
  public static final int MAX_SIZE = 100_000_000;

  private static final int PROBE_QUEENS_PER_ROW = 8;

  private ExactSolver() {}

  /** Searches for a solution. Its evaluations are the queens placed. */
  public static Outcome solve(Board board, Budget budget, Cancellation cancellation) {
    return ExactRun.decide(
        board, budget, cancellation, run -> RandomPrefill.solve(run).orElseGet(() -> search(run)));
  }

  /**
   * Splits the search into about {@code count} prefixes or more, if the tree is that wide. Each
   * solution extends exactly one, so an empty list proves that there is none.
   */
  public static List<List<Square>> prefixes(Board board, int count, Cancellation cancellation) {
    return Prefixes.split(board, count, PartialPlacement::tightestLine, cancellation);
  }

  /** Names fixed queens that attack each other, or one on a square that must stay empty. */
  public static Optional<String> contradiction(Board board) {
    return contradiction(board, new Meter(Budget.UNLIMITED, Cancellation.NEVER));
  }

  static Optional<String> contradiction(Board board, Meter meter) {
    Map<Long, Square> holders = new HashMap<>();
    for (int index = 0; index < board.queens().size(); index++) {
      LargeBoards.poll(meter, index);
      Square queen = board.queens().get(index);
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

  private static Outcome search(ExactRun run) {
    Meter meter = run.meter();
    if (meter.isExhausted()) {
      return run.outOfBudget();
    }
    LineSearch complete = start(run, LineSearch.Order.TIGHTEST_FIRST);
    LineSearch probe = start(run, LineSearch.Order.RANDOM_OFFSET);
    long probeLength = (long) PROBE_QUEENS_PER_ROW * run.board().size();
    // The complete search gets longer turns as it goes on, so that probes slow a long proof little.
    for (long round = 1; ; round++) {
      Cursor.Halt halt = complete.advance(meter, probeLength * (long) Math.sqrt((double) round));
      if (halt != Cursor.Halt.PAUSE || meter.isExhausted()) {
        return run.outcome(complete, halt);
      }
      if (probe.advance(meter, probeLength) == Cursor.Halt.SOLUTION) {
        return run.outcome(probe, Cursor.Halt.SOLUTION);
      }
      probe.restart(meter);
    }
  }

  private static LineSearch start(ExactRun run, LineSearch.Order order) {
    return new LineSearch(PartialPlacement.of(run.board(), run.meter()), order, run.best());
  }
}
