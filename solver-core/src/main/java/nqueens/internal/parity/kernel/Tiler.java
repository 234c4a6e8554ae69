package nqueens.internal.parity.kernel;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import nqueens.internal.parity.placement.PlacementList;

/**
 * Packs anchor placements into tiles whose members have as many diagonals in common as it can find,
 * preferring those that many partners take. A partner on any of them collides with the whole tile,
 * so the sieve drops it and it is never probed.
 *
 * <p>It is greedy and recursive. It picks the diagonal that is predicted to save the most, tiles
 * about half of the placements on it in the same way, and then picks again among all that are left.
 * No choice here can change a count.
 */
final class Tiler {
  /** A tile's fixed cost for each partner row set, as a number of probes. */
  private static final double PROBES_PER_ROW_SET = 20;

  /** The share of a diagonal's placements that is tiled before the next choice. */
  private static final double SHARE_PER_CHOICE = 0.5;

  /** The share of survivors falls with about this power of the placements to choose from. */
  private static final double SURVIVAL_EXPONENT = 0.7;

  /** A diagonal is picked only if its placements fill at least this share of a tile. */
  private static final double MIN_FILL = 0.6;

  /** Further common diagonals are expected only among more placements than fill this many tiles. */
  private static final double ROOM_TO_CHOOSE = 1.2;

  private static final int NONE = -1;

  /** A bit that is no diagonal, to mark the placements that have a tile. */
  private static final int TILED = 63;

  private final int words;
  private final int lanes;
  private final long[] diagonals;

  /** For each placement, the index of its row set. */
  private final long[] rowSets;

  /** For each row set, a placement that waits for a second one to share its lane. */
  private final int[] waiting;

  /** For each diagonal, the share of partners that avoid it. */
  private final double[] survival = new double[Long.SIZE];

  private final double overhead;

  /** The placements of the tile being made, layer by layer. */
  private final int[] members;

  /** The diagonals picked so far, one for each level of the recursion. */
  private final byte[] path = new byte[Long.SIZE];

  private final long[] square = new long[Long.SIZE];
  private final List<Tile> tiles = new ArrayList<>();

  private Tiler(PlacementList placements, int rowSetCount, int words) {
    this.words = words;
    this.lanes = words * Long.SIZE;
    this.diagonals = placements.diagonals;
    this.rowSets = placements.codes;
    this.waiting = new int[rowSetCount];
    this.members = new int[Tile.LAYERS * lanes];
    // Partners are much like anchors, in their number and in the diagonals that they take.
    double count = placements.size + 1.0;
    int[] uses = BitSlices.estimateCounts(diagonals, 0, placements.size);
    Arrays.setAll(survival, bit -> Math.max(0.05, 1 - uses[bit] / count));
    this.overhead = PROBES_PER_ROW_SET * rowSetCount / count;
  }

  /** Tiles placements whose codes are the indexes of their row sets, and reorders them. */
  static List<Tile> tile(PlacementList placements, int rowSetCount, int words) {
    Tiler tiler = new Tiler(placements, rowSetCount, words);
    tiler.tileRange(0, placements.size, placements.size, 0, 1);
    return tiler.tiles;
  }

  /**
   * Tiles placements that all take the first {@code depth} diagonals of the path, and moves them to
   * the front until they reach {@code goal}. Returns where the rest start.
   */
  private int tileRange(int from, int to, int goal, int depth, double survivors) {
    while (from < goal) {
      int diagonal = bestDiagonal(from, to, depth, survivors);
      int end = diagonal == NONE ? from : partition(from, to, diagonal);
      if (end > from
          && cost(end - from, survivors * survival[diagonal]) < cost(to - from, survivors)) {
        path[depth] = (byte) diagonal;
        int next = from + Math.max(1, (int) (SHARE_PER_CHOICE * (end - from)) - lanes);
        from =
            tileRange(from, end, Math.min(next, goal), depth + 1, survivors * survival[diagonal]);
      } else {
        from = emit(from, to, depth);
      }
    }
    return from;
  }

  private int bestDiagonal(int from, int to, int depth, double survivors) {
    int[] uses = BitSlices.estimateCounts(diagonals, from, to);
    for (int level = 0; level < depth; level++) {
      uses[path[level]] = 0;
    }
    int best = NONE;
    double minCost = Double.POSITIVE_INFINITY;
    for (int bit = 0; bit < Long.SIZE; bit++) {
      if (uses[bit] >= MIN_FILL * members.length) {
        double deeper =
            Math.pow(Math.min(1, ROOM_TO_CHOOSE * members.length / uses[bit]), SURVIVAL_EXPONENT);
        double cost = cost(uses[bit], survivors * survival[bit] * deeper);
        if (cost < minCost) {
          best = bit;
          minCost = cost;
        }
      }
    }
    return best;
  }

  /** Predicts the cost for each member of a tile that is filled from this many candidates. */
  private double cost(int candidates, double survivors) {
    // A row set leaves a single placement if it has an odd number of them.
    double singles = waiting.length / 2.0 * (1 - Math.exp(-2.0 * candidates / waiting.length));
    double pairs = Math.min(lanes, (candidates - singles) / 2);
    return (overhead + survivors) / (2 * pairs + Math.min(singles, lanes - pairs));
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

  /** Makes one tile and moves its members to the front. Returns where the rest start. */
  private int emit(int from, int to, int depth) {
    chooseMembers(from, to);
    tiles.add(slice(depth));
    for (int member : members) {
      if (member != NONE) {
        diagonals[member] |= 1L << TILED;
      }
    }
    return partition(from, to, TILED);
  }

  /** Fills the lanes with pairs of one row set, then with single placements. */
  private void chooseMembers(int from, int to) {
    Arrays.fill(waiting, NONE);
    Arrays.fill(members, NONE);
    int lane = 0;
    for (int index = from; index < to && lane < lanes; index++) {
      int rowSet = (int) rowSets[index];
      if (waiting[rowSet] == NONE) {
        waiting[rowSet] = index;
      } else {
        members[lane] = waiting[rowSet];
        members[lanes + lane++] = index;
        waiting[rowSet] = NONE;
      }
    }
    for (int rowSet = 0; rowSet < waiting.length && lane < lanes; rowSet++) {
      if (waiting[rowSet] != NONE) {
        members[lane++] = waiting[rowSet];
      }
    }
  }

  private Tile slice(int depth) {
    int width = Tile.LAYERS * words;
    long[] free = new long[Long.SIZE * width];
    long common = -1;
    for (int word = 0; word < width; word++) {
      for (int bit = 0; bit < Long.SIZE; bit++) {
        int member = members[word * Long.SIZE + bit];
        square[bit] = member == NONE ? 0 : ~diagonals[member];
        common &= ~square[bit];
      }
      BitSlices.transpose(square);
      for (int diagonal = 0; diagonal < Long.SIZE; diagonal++) {
        free[diagonal * width + word] = square[diagonal];
      }
    }
    int[] cellOffsets = new int[lanes];
    for (int lane = 0; lane < lanes && members[lane] != NONE; lane++) {
      cellOffsets[lane % Long.SIZE * words + lane / Long.SIZE] =
          (int) rowSets[members[lane]] * Cells.STRIP;
    }
    return new Tile(pathTo(common, depth), common, free, cellOffsets);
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
