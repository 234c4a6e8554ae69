package nqueens.parity.audit;

import java.util.Arrays;
import nqueens.search.Cancellation;

/**
 * The auditor's count of disjoint pairs. It splits the left list on a diagonal, drops from the
 * right list those that collide with the part that takes it, and compares what is left at the end.
 */
final class AuditSieve {
  /** A range of at most this many placements is compared with the other list, not split. */
  private static final int LEAF = 128;

  private static final int SAMPLES = 24;

  private final AuditList left;
  private final AuditList right;
  private final int[] cells;
  private final Cancellation cancellation;
  private final int[] leftUses = new int[Long.SIZE];
  private final int[] rightUses = new int[Long.SIZE];

  /** For each diagonal, which of a leaf's first and second 64 placements take it. */
  private final long[] takers = new long[2 * Long.SIZE];

  AuditSieve(AuditList left, AuditList right, int[] cells, Cancellation cancellation) {
    this.left = left;
    this.right = right;
    this.cells = cells;
    this.cancellation = cancellation;
  }

  void run() {
    split(0, left.size, right.size);
  }

  /** Counts a range on the left against the first {@code rights} on the right. */
  private void split(int from, int to, int rights) {
    while (rights > 0 && to - from > LEAF) {
      long diagonal = busiestDiagonal(from, to, rights);
      if (diagonal == 0) {
        break;
      }
      int avoiders = left.avoid(from, to, diagonal);
      split(avoiders, to, right.avoid(0, rights, diagonal));
      to = avoiders;
    }
    for (int first = from; first < to && rights > 0; first += LEAF) {
      cancellation.check();
      compare(first, Math.min(LEAF, to - first), rights);
    }
  }

  private long busiestDiagonal(int from, int to, int rights) {
    sample(left, from, to, leftUses);
    sample(right, 0, rights, rightUses);
    int best = 0;
    for (int bit = 1; bit < Long.SIZE; bit++) {
      if (leftUses[bit] * rightUses[bit] > leftUses[best] * rightUses[best]) {
        best = bit;
      }
    }
    return leftUses[best] * rightUses[best] == 0 ? 0 : 1L << best;
  }

  private static void sample(AuditList list, int from, int to, int[] uses) {
    Arrays.fill(uses, 0);
    for (int index = from; index < to; index += (to - from) / SAMPLES + 1) {
      for (long rest = list.diagonals[index]; rest != 0; rest &= rest - 1) {
        uses[Long.numberOfTrailingZeros(rest)]++;
      }
    }
  }

  private void compare(int first, int count, int rights) {
    Arrays.fill(takers, 0);
    long[] present = new long[2];
    for (int member = 0; member < count; member++) {
      present[member / Long.SIZE] |= 1L << member;
      for (long rest = left.diagonals[first + member]; rest != 0; rest &= rest - 1) {
        takers[2 * Long.numberOfTrailingZeros(rest) + member / Long.SIZE] |= 1L << member;
      }
    }
    for (int index = 0; index < rights; index++) {
      long low = 0;
      long high = 0;
      for (long rest = right.diagonals[index]; rest != 0; rest &= rest - 1) {
        int at = 2 * Long.numberOfTrailingZeros(rest);
        low |= takers[at];
        high |= takers[at + 1];
      }
      tally(present[0] & ~low, first, right.offsets[index]);
      tally(present[1] & ~high, first + Long.SIZE, right.offsets[index]);
    }
  }

  private void tally(long members, int first, int rightOffset) {
    for (long rest = members; rest != 0; rest &= rest - 1) {
      int cell = left.offsets[first + Long.numberOfTrailingZeros(rest)] + rightOffset;
      cells[cell] = Math.incrementExact(cells[cell]);
    }
  }
}
