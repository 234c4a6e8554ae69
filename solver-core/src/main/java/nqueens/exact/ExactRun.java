package nqueens.exact;

import java.util.Arrays;
import java.util.Optional;
import java.util.function.Function;
import nqueens.board.Board;
import nqueens.board.Placement;
import nqueens.search.Budget;
import nqueens.search.Cancellation;
import nqueens.search.LargeBoards;
import nqueens.search.Meter;
import nqueens.search.OutOfTimeException;
import nqueens.search.Outcome;

/**
 * What the parts of one exact search share, and how the search begins and ends.
 *
 * @param board the board, whose fixed queens do not contradict each other
 * @param meter counts the queens placed
 * @param best is offered each partial placement, in case the budget ends
 */
record ExactRun(Board board, Meter meter, BestCompletion best) {
  /** Starts the clock, checks the fixed queens, and runs a search. */
  static Outcome decide(
      Board board, Budget budget, Cancellation cancellation, Function<ExactRun, Outcome> search) {
    ExactSolver.checkSize(board);
    Meter meter = LargeBoards.meter(board.size(), budget, cancellation);
    try {
      Optional<String> contradiction = ExactSolver.contradiction(board, meter);
      if (contradiction.isPresent()) {
        return Outcome.impossible(contradiction.get(), 0);
      }
      BestCompletion best = BestCompletion.of(board, budget);
      best.offerPartial(board.size() - board.queens().size(), () -> fixedColumns(board));
      return search.apply(new ExactRun(board, meter, best));
    } catch (OutOfTimeException e) {
      return LargeBoards.noPlacement(meter.evaluations()).outcome();
    }
  }

  /** {@link Cursor.Halt#END} is taken as a proof, so that cursor must cover the whole board. */
  Outcome outcome(Cursor cursor, Cursor.Halt halt) {
    return switch (halt) {
      case SOLUTION ->
          Outcome.solved(board, Placement.owning(cursor.columns()), meter.evaluations());
      case END -> Outcome.impossible(ExactSolver.EXHAUSTED, meter.evaluations());
      case PAUSE -> outOfBudget();
    };
  }

  Outcome outOfBudget() {
    return best.outcome(board, meter);
  }

  private static int[] fixedColumns(Board board) {
    int[] columns = new int[board.size()];
    Arrays.fill(columns, -1);
    board.queens().forEach(queen -> columns[queen.row()] = queen.column());
    return columns;
  }
}
