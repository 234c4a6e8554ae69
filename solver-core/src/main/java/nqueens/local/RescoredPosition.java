package nqueens.local;

import nqueens.board.Placement;

/** A position under any fitness function: each neighbour is built and scored in full. */
final class RescoredPosition implements Position {
  private final FitnessFunction function;
  private final int[] columns;

  RescoredPosition(FitnessFunction function, Placement start) {
    this.function = function;
    this.columns = start.toArray();
  }

  @Override
  public Placement placement() {
    return Placement.of(columns);
  }

  @Override
  public long fitness() {
    return function.score(placement());
  }

  @Override
  public long fitnessAfterSwap(int row, int otherRow) {
    int[] neighbour = columns.clone();
    neighbour[row] = columns[otherRow];
    neighbour[otherRow] = columns[row];
    return function.score(Placement.owning(neighbour));
  }

  @Override
  public long fitnessAfterMove(int row, int column) {
    int[] neighbour = columns.clone();
    neighbour[row] = column;
    return function.score(Placement.owning(neighbour));
  }

  @Override
  public void move(int row, int column) {
    columns[row] = column;
  }
}
