package nqueens.parity;

import java.util.Arrays;
import nqueens.board.Board;

/** Predicts the time of a family from the expected sizes of its lists of placements. */
final class CostModel {
  private final int size;
  private final boolean rings;

  CostModel(Board board) {
    size = board.size();
    rings = board.isPlain() && size % 2 == 0;
  }

  double seconds(Family family) {
    double cells = (double) family.evenSets() * family.oddSets();
    return family.terms() * (1e-6 + cells * 3e-9 * Math.pow(1.6, family.queens() - 5) * Math.pow(1.15, size - 20));
  }
}
