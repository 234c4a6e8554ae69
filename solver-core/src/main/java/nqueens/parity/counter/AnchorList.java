package nqueens.parity.counter;

import java.util.Arrays;
import nqueens.parity.placement.Diagonals;
import nqueens.parity.placement.PlacementList;

/** A growing list of anchor placements, each as its {@link Diagonals} and its row set's index. */
final class AnchorList {
  long[] diagonals = new long[64];
  char[] rowSets = new char[64];
  int size;

  void addAll(PlacementList placements, int rowSet) {
    int end = size + placements.size;
    if (end > diagonals.length) {
      diagonals = Arrays.copyOf(diagonals, end + end / 2);
      rowSets = Arrays.copyOf(rowSets, diagonals.length);
    }
    System.arraycopy(placements.diagonals, 0, diagonals, size, placements.size);
    Arrays.fill(rowSets, size, end, (char) rowSet);
    size = end;
  }
}
