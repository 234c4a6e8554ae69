package nqueens.parity;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Packs anchor placements into tiles whose members share as many busy diagonals as it can find. A
 * partner placement on any of them misses the whole tile and is never probed: this is the sieve.
 *
 * <p>It takes the placements on the most promising diagonal, tiles those in the same way, and goes
 * on with all that are left over. No choice here can change a count.
 */
final class Tiler {
  static final int FILL = Integer.getInteger("fill", 100);
  static final int SLACK = Integer.getInteger("slack", 110);
  private static final int SAMPLES = 255;
  private static final long LOW_BITS = 0x0101010101010101L;
  private static final int NOBODY = -1;

  private final int words;
  private final int lanes;
  private final long[] diagonals;

  /** For each placement, the index of its row set. */
  private final long[] rowSets;

  /** For each row set, a placement that waits for a second one to share its lane. */
  private final int[] waiting;

  private final int[] members;
  private final double[] worth = new double[Long.SIZE];
  private final byte[] path = new byte[Long.SIZE];
  private final long[] square = new long[Long.SIZE];
  private final List<Tile> tiles = new ArrayList<>();

  private Tiler(Placements placements, int rowSetCount, int words) {
    this.words = words;
    this.lanes = words * Long.SIZE;
    this.diagonals = placements.diagonals;
    this.rowSets = placements.codes;
    this.waiting = new int[rowSetCount];
    this.members = new int[Tile.LAYERS * lanes];
  }

  /** Tiles placements whose codes are the indexes of their row sets, and reorders them. */
  static List<Tile> tile(Placements placements, int rowSetCount, int words) {
    Tiler tiler = new Tiler(placements, rowSetCount, words);
    int size = placements.size;
    // A partner takes a diagonal about as often as an anchor does.
    int[] uses = tiler.estimateUses(0, size);
    Arrays.setAll(tiler.worth, bit -> uses[bit]);
    int from = tiler.sieve(0, size, 0, 0);
    while (from < size) {
      from = tiler.emit(from, size, 0, 0);
    }
    return tiler.tiles;
  }

  /** Makes full tiles from placements that all take {@code shared}. Returns where the rest start. */
  private int sieve(int from, int to, int depth, long shared) {
    long tried = shared;
    while (to - from >= members.length * FILL / 100) {
      int diagonal = bestDiagonal(from, to, tried);
      int rest;
      if (diagonal == NOBODY) {
        rest = emit(from, to, depth, members.length * FILL / 100);
        if (rest == from) {
          break;
        }
      } else {
        path[depth] = (byte) diagonal;
        rest = sieve(from, partition(from, to, diagonal), depth + 1, shared | 1L << diagonal);
        tried |= 1L << diagonal;
      }
      from = rest;
    }
    return from;
  }

  private int bestDiagonal(int from, int to, long excluded) {
    int[] uses = estimateUses(from, to);
    int best = NOBODY;
    double bestGain = 0;
    for (int bit = 0; bit < Long.SIZE; bit++) {
      double gain = uses[bit] * worth[bit];
      if ((excluded >>> bit & 1) == 0
          && uses[bit] >= members.length * SLACK / 100
          && gain > bestGain) {
        best = bit;
        bestGain = gain;
      }
    }
    return best;
  }

  /** Estimates from a sample how many of the placements take each diagonal. */
  private int[] estimateUses(int from, int to) {
    int stride = (to - from) / SAMPLES + 1;
    int[] uses = new int[Long.SIZE];
    for (int shift = 0; shift < Byte.SIZE; shift++) {
      long byteSums = 0;
      for (int index = from + stride - 1; index < to; index += stride) {
        byteSums += diagonals[index] >>> shift & LOW_BITS;
      }
      for (int bit = 0; bit < Long.SIZE; bit += Byte.SIZE) {
        uses[bit + shift] = (int) (byteSums >>> bit & 0xff) * stride;
      }
    }
    return uses;
  }

  /** Moves the placements on a diagonal to the front, and returns where they end. */
  private int partition(int from, int to, int diagonal) {
    int end = from;
    for (int index = from; index < to; index++) {
      int takes = (int) (diagonals[index] >>> diagonal) & 1;
      swap(index, end);
      end += takes;
    }
    return end;
  }

  private void swap(int one, int other) {
    long taken = diagonals[one];
    diagonals[one] = diagonals[other];
    diagonals[other] = taken;
    long rowSet = rowSets[one];
    rowSets[one] = rowSets[other];
    rowSets[other] = rowSet;
  }

  /** Makes one tile if it would hold {@code least} placements. Returns where the rest start. */
  private int emit(int from, int to, int depth, int least) {
    int count = chooseMembers(from, to);
    if (count < least) {
      return from;
    }
    tiles.add(slice(depth));
    Arrays.sort(members);
    for (int member : members) {
      if (member != NOBODY) {
        swap(member, from++);
      }
    }
    return from;
  }

  /** Fills the lanes with pairs of one row set, then with single placements. */
  private int chooseMembers(int from, int to) {
    Arrays.fill(waiting, NOBODY);
    Arrays.fill(members, NOBODY);
    int lane = 0;
    for (int index = from; index < to && lane < lanes; index++) {
      int rowSet = (int) rowSets[index];
      if (waiting[rowSet] == NOBODY) {
        waiting[rowSet] = index;
      } else {
        members[lane] = waiting[rowSet];
        members[lanes + lane++] = index;
        waiting[rowSet] = NOBODY;
      }
    }
    int pairs = lane;
    for (int rowSet = 0; rowSet < waiting.length && lane < lanes; rowSet++) {
      if (waiting[rowSet] != NOBODY) {
        members[lane++] = waiting[rowSet];
      }
    }
    return lane + pairs;
  }

  private Tile slice(int depth) {
    int width = Tile.LAYERS * words;
    long[] free = new long[Long.SIZE * width];
    long common = -1;
    for (int word = 0; word < width; word++) {
      for (int bit = 0; bit < Long.SIZE; bit++) {
        int member = members[word * Long.SIZE + bit];
        square[bit] = member == NOBODY ? 0 : ~diagonals[member];
        common &= ~square[bit];
      }
      BitSlices.transpose(square);
      for (int diagonal = 0; diagonal < Long.SIZE; diagonal++) {
        free[diagonal * width + word] = square[diagonal];
      }
    }
    int[] cellOffsets = new int[lanes];
    for (int lane = 0; lane < lanes && members[lane] != NOBODY; lane++) {
      cellOffsets[lane % Long.SIZE * words + lane / Long.SIZE] =
          (int) rowSets[members[lane]] * Kernel.GROUP;
    }
    return new Tile(pathTo(common, depth), free, cellOffsets);
  }

  /** Returns the diagonals chosen so far, and then any others that happen to be common. */
  private byte[] pathTo(long common, int depth) {
    byte[] all = Arrays.copyOf(path, Long.bitCount(common));
    for (int level = 0; level < all.length; level++) {
      if (level >= depth) {
        all[level] = (byte) Long.numberOfTrailingZeros(common);
      }
      common &= ~(1L << all[level]);
    }
    return all;
  }
}
