package nqueens.parity.placement;

import java.util.Arrays;

/** A growing list of placements of one class, each as its {@link Diagonals} and its code. */
public final class PlacementList {
  public long[] diagonals = new long[64];
  public long[] codes = new long[64];
  public int size;

  public void reserve(int capacity) {
    if (capacity > codes.length) {
      int length = Math.max(capacity, codes.length + codes.length / 2);
      diagonals = Arrays.copyOf(diagonals, length);
      codes = Arrays.copyOf(codes, length);
    }
  }

  /**
   * Appends one placement joined with each of a range of others that shares no bit with it. There
   * must be room for them all.
   */
  void appendJoined(long taken, long code, PlacementList others, int from, int to) {
    long[] otherDiagonals = others.diagonals;
    long[] otherCodes = others.codes;
    long[] ownDiagonals = diagonals;
    long[] ownCodes = codes;
    int end = size;
    for (int other = from; other < to; other++) {
      long otherTaken = otherDiagonals[other];
      ownDiagonals[end] = taken | otherTaken;
      ownCodes[end] = code + otherCodes[other];
      // Keeps what was just written only if the AND is 0, with no branch.
      end += Long.numberOfTrailingZeros(taken & otherTaken) >>> 6;
    }
    size = end;
  }

  /** The same for all the others, with no codes, which takes half the time. */
  void appendJoined(long taken, PlacementList others) {
    long[] otherDiagonals = others.diagonals;
    long[] ownDiagonals = diagonals;
    int end = size;
    for (int other = 0; other < others.size; other++) {
      long otherTaken = otherDiagonals[other];
      ownDiagonals[end] = taken | otherTaken;
      end += Long.numberOfTrailingZeros(taken & otherTaken) >>> 6;
    }
    size = end;
  }
}
