package nqueens.parity.placement;

import java.util.Arrays;

/** A growing list of anchor placements, each as its {@link Diagonals} and its row set's index. */
public final class AnchorList {
  public long[] diagonals = new long[64];
  public char[] rowSets = new char[64];
  public int size;

  public void addAll(PlacementList placements, int rowSet) {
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
