package nqueens.parity.matrix;

import nqueens.support.SelfCheckException;

/**
 * Pairs of stored cells that must be equal. Twins are counted from other tiles, other tables and
 * other partners, so a fault in any of those makes them differ.
 */
final class TwinCells {
  /** Each stored cell that has a twin, and then that twin. */
  private final int[] pairs;

  TwinCells(int[] pairs) {
    this.pairs = pairs;
  }

  /** Throws unless every cell equals its twin. */
  void check(short[] stored) {
    int[] cells = pairs;
    int differences = 0;
    for (int index = 0; index < cells.length; index += 2) {
      differences |= stored[cells[index]] ^ stored[cells[index + 1]];
    }
    if (differences != 0) {
      throw new SelfCheckException("two cells that must be equal differ");
    }
  }
}
