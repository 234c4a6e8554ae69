package nqueens.local;

import nqueens.board.Fitness;
import nqueens.board.Placement;
import nqueens.search.LargeBoards;
import nqueens.search.Meter;

/** A position under the standard fitness. It counts the queens on each line, so a move is O(1). */
final class LineCountPosition implements Position {
  private final int[] columns;
  private final int last;
  private final int[] onColumn;
  private final int[] onSum;
  private final int[] onDifference;
  private long fitness;

  LineCountPosition(Placement start, Meter meter) {
    columns = start.toArray();
    last = columns.length - 1;
    onColumn = new int[columns.length];
    onSum = new int[2 * last + 1];
    onDifference = new int[2 * last + 1];
    fitness = Fitness.optimum(columns.length);
    for (int row = 0; row <= last; row++) {
      LargeBoards.poll(meter, row);
      fitness -= 2 * onLines(row, columns[row]);
      count(row, 1);
    }
  }

  @Override
  public Placement placement() {
    return Placement.of(columns);
  }

  @Override
  public long fitness() {
    return fitness;
  }

  @Override
  public long fitnessAfterSwap(int row, int otherRow) {
    int column = columns[row];
    int otherColumn = columns[otherRow];
    if (column == otherColumn) {
      return fitness;
    }
    long lost = onDiagonals(row, column) + onDiagonals(otherRow, otherColumn) - 4;
    long gained = onDiagonals(row, otherColumn) + onDiagonals(otherRow, column);
    // Two queens on one diagonal still share one after the swap. The counts take their pair as lost
    // twice and never gained.
    if (Math.abs(row - otherRow) == Math.abs(column - otherColumn)) {
      gained += 2;
    }
    return fitness + 2 * (lost - gained);
  }

  /**
   * Returns, for each row, how many queens attack its queen diagonally. A swap can remove no other
   * attacks.
   */
  int[] diagonalAttackers(Meter meter) {
    int[] attackers = new int[columns.length];
    for (int row = 0; row <= last; row++) {
      LargeBoards.poll(meter, row);
      attackers[row] = (int) (onDiagonals(row, columns[row]) - 2);
    }
    return attackers;
  }

  @Override
  public long fitnessAfterMove(int row, int column) {
    if (column == columns[row]) {
      return fitness;
    }
    return fitness + 2 * (onLines(row, columns[row]) - 3 - onLines(row, column));
  }

  @Override
  public void move(int row, int column) {
    fitness = fitnessAfterMove(row, column);
    count(row, -1);
    columns[row] = column;
    count(row, 1);
  }

  private long onLines(int row, int column) {
    return onColumn[column] + onDiagonals(row, column);
  }

  private long onDiagonals(int row, int column) {
    return (long) onSum[row + column] + onDifference[row - column + last];
  }

  private void count(int row, int change) {
    onColumn[columns[row]] += change;
    onSum[row + columns[row]] += change;
    onDifference[row - columns[row] + last] += change;
  }
}
