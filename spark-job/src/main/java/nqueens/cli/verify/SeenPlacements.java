package nqueens.cli.verify;

import java.util.Arrays;
import nqueens.board.Placement;
import nqueens.support.BadInputException;

/**
 * An exact set of placements of one size, each with its number in a list. Columns are packed into
 * longs, as a set of objects would need ten times the memory.
 */
final class SeenPlacements {
  static final long NEW = 0;

  private static final int MAX_LONGS = 1 << 30;

  private final int bits;
  private final int width;

  /** For each placement, its packed columns and then its number. */
  private long[] entries;

  /** An open hash table of indexes into the entries, plus one. */
  private int[] slots = new int[4];

  private int count;

  SeenPlacements(int size) {
    bits = Math.max(1, Integer.SIZE - Integer.numberOfLeadingZeros(size - 1));
    width = (size - 1) / (Long.SIZE / bits) + 1;
    entries = new long[width + 1];
  }

  /** Returns the number of an equal placement, or else adds this one and returns {@link #NEW}. */
  long add(Placement placement, long number) {
    int start = count * (width + 1);
    makeRoom(start);
    pack(placement, start);
    int slot = slotOf(start);
    if (slots[slot] != 0) {
      return entries[slots[slot] - 1 + width];
    }
    entries[start + width] = number;
    slots[slot] = start + 1;
    count++;
    return NEW;
  }

  private void makeRoom(int start) {
    if (start == entries.length) {
      if (start > MAX_LONGS / 2) {
        throw new BadInputException("--distinct can keep up to %s placements of this size", count);
      }
      entries = Arrays.copyOf(entries, 2 * start);
    }
    if (2 * count == slots.length) {
      slots = new int[2 * slots.length];
      for (int earlier = 0; earlier < start; earlier += width + 1) {
        slots[slotOf(earlier)] = earlier + 1;
      }
    }
  }

  private void pack(Placement placement, int start) {
    Arrays.fill(entries, start, start + width, 0);
    int inALong = Long.SIZE / bits;
    for (int row = 0; row < placement.size(); row++) {
      entries[start + row / inALong] |= (long) placement.column(row) << (row % inALong * bits);
    }
  }

  /** Returns the slot that has the columns at this index, or the free one where they belong. */
  private int slotOf(int start) {
    long hash = 0;
    for (int index = start; index < start + width; index++) {
      hash = (hash ^ (hash >>> 32) ^ entries[index]) * 0x9E3779B97F4A7C15L;
    }
    int mask = slots.length - 1;
    int slot = (int) (hash >>> Long.numberOfLeadingZeros(mask));
    while (slots[slot] != 0 && !areEqual(slots[slot] - 1, start)) {
      slot = (slot + 1) & mask;
    }
    return slot;
  }

  private boolean areEqual(int one, int other) {
    return Arrays.equals(entries, one, one + width, entries, other, other + width);
  }
}
