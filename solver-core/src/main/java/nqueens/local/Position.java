package nqueens.local;

import nqueens.board.Placement;

/**
 * A placement that changes, and that scores a move without making it.
 *
 * <pre>{@code
 * Position position = FitnessFunction.standard().at(Placement.of(1, 3, 2, 0));
 * long now = position.fitness(); // 10
 * long swapped = position.fitnessAfterSwap(2, 3); // 12
 * }</pre>
 */
public interface Position {
  /** Returns the placement as it is now. */
  Placement placement();

  /** Returns the fitness as it is now. */
  long fitness();

  /** Returns the fitness if the queens of two rows traded columns. */
  long fitnessAfterSwap(int row, int otherRow);

  /** Returns the fitness if a row's queen stood on this column. */
  long fitnessAfterMove(int row, int column);

  /** Puts a row's queen on this column. */
  void move(int row, int column);
}
