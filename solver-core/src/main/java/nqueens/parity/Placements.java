package nqueens.parity;

import java.util.Arrays;

/** A growing list of placements of one class, each as its {@link Diagonals} and its code. */
final class Placements {
  long[] diagonals = new long[64];
  long[] codes = new long[64];
  int size;

  void reserve(int capacity) {
    if (capacity > codes.length) {
      int length = Math.max(capacity, codes.length + codes.length / 2);
      diagonals = Arrays.copyOf(diagonals, length);
      codes = Arrays.copyOf(codes, length);
    }
  }
}
