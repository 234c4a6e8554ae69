package nqueens.parity.placement;

import java.util.Arrays;

/** A growing list of placements of one class, each as its {@link Diagonals} and its code. */
public final class PlacementList {
  public long[] diagonals = new long[64];
  public long[] codes = new long[64];
  public int size;

  void reserve(int capacity) {
    if (capacity > codes.length) {
      int length = Math.max(capacity, codes.length + codes.length / 2);
      diagonals = Arrays.copyOf(diagonals, length);
      codes = Arrays.copyOf(codes, length);
    }
  }
}
