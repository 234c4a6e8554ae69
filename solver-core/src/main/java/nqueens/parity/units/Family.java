package nqueens.parity.units;

import java.util.List;
import java.util.function.DoubleConsumer;
import nqueens.board.Board;
import nqueens.parity.counter.Workbench;
import nqueens.parity.lines.TermRun;
import nqueens.plan.TermCounter.Claims;
import nqueens.search.Cancellation;

/**
 * Consecutive units that are counted in one way, from the same tables. A plan is a list of these. A
 * unit is named by its place in its family, from 0.
 *
 * <p>Checkpoints rely on the order of the families and on their {@link #runs}, so to change those
 * needs a new {@link PlanVersion}. Costs, memory and the way of counting may be tuned.
 */
public sealed interface Family permits BalancedFamily, LopsidedFamily {
  int units();

  /** Builds the terms of each unit. */
  List<? extends List<? extends TermRun>> runs();

  /**
   * Returns the number of queens on black squares in each solution. On a plain even board it is
   * never below N / 2: a unit also stands for the mirror images, which have as many white.
   */
  int blackQueens(int boardSize);

  /** Predicts the counter's time for all the units. */
  double seconds(CostModel model);

  /** Predicts how many times as long as the counter the auditor takes. */
  double auditSlowdown(Board board);

  /** Returns the memory of the matrices, which must be whole. */
  long matrixBytes(int boardSize);

  /** Returns the sum of those terms of a unit that the counter could claim. */
  long count(
      int place,
      Workbench bench,
      Claims claims,
      Cancellation cancellation,
      DoubleConsumer progress);

  /** Counts a unit with none of the lists, matrices or kernels of {@link #count}. */
  long audit(
      int place, Board board, long memory, Cancellation cancellation, DoubleConsumer progress);

  /** Describes a unit, and returns a family with a unit for each of its terms, at weight 1. */
  Family takeApart(int place, int boardSize, UnitText text);
}
