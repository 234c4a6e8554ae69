package nqueens.parity.counter;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Packs anchor placements into tiles whose members have as many diagonals in common as it can find,
 * preferring those that many partners take. A partner on any of them collides with the whole tile,
 * so the sieve drops it and it is never probed.
 *
 * <p>It is greedy and recursive. It picks the diagonal that is predicted to save the most, tiles
 * about a third of the placements on it in the same way, and then picks again among all that are
 * left. No choice here can change a count.
 */
final class Tiler {
  /** A tile's fixed cost for each partner row set, as a number of probes. */
  private static final double PROBES_PER_ROW_SET = 20;

  /** The share of a diagonal's placements that is tiled before the next choice. */
  private static final double SHARE_PER_CHOICE = 0.35;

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
  private final int layers;

  /** The lanes that may be filled, and the placements that those hold. */
  private final int lanes;

  private final int capacity;
  private final long[] diagonals;

  /** For each placement, the index of its row set. */
  private final char[] rowSets;

  /** For each row set, how many placements wait for others to share their lane. */
  private final int[] waiting;

  /** Those placements, with a slot for each row set and layer. */
  private final int[] queued;

  /** For each diagonal, the share of partners that avoid it. */
  private final double[] survival = new double[Long.SIZE];

  private final double overhead;

  /** The placements of the tile being made, layer by layer. */
  private final int[] members;

  /** The diagonals picked so far, one for each level of the recursion. */
  private final byte[] path = new byte[Long.SIZE];

  private final int[] takers = new int[1024];
  private final long[] square = new long[Long.SIZE];
  private final List<Tile> tiles = new ArrayList<>();

  private Tiler(AnchorList placements, int rowSetCount, TileShape shape) {
    this.words = shape.words();
    this.layers = shape.layers();
    this.lanes = Math.min(words * Long.SIZE, shape.tuning().maxLanes());
    this.capacity = layers * lanes;
    this.diagonals = placements.diagonals;
    this.rowSets = placements.rowSets;
    this.waiting = new int[rowSetCount];
    this.queued = new int[rowSetCount * layers];
    this.members = new int[layers * words * Long.SIZE];
    // Partners are much like anchors, in their number and in the diagonals that they take.
    double count = placements.size + 1.0;
    int[] uses = BitSlices.estimateCounts(diagonals, 0, placements.size);
    Arrays.setAll(survival, bit -> Math.max(0.05, 1 - uses[bit] / count));
    this.overhead = PROBES_PER_ROW_SET * rowSetCount / count;
  }

  /** Tiles placements, and reorders them. */
  static List<Tile> tile(AnchorList placements, int rowSetCount, TileShape shape) {
    Tiler tiler = new Tiler(placements, rowSetCount, shape);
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
          && cost(seats(from, end), survivors * survival[diagonal])
              < cost(seats(from, to), survivors)) {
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
      if (uses[bit] >= MIN_FILL * capacity) {
        double deeper =
            Math.pow(Math.min(1, ROOM_TO_CHOOSE * capacity / uses[bit]), SURVIVAL_EXPONENT);
        double cost = cost(Math.min(uses[bit], capacity), survivors * survival[bit] * deeper);
        if (cost < minCost) {
          best = bit;
          minCost = cost;
        }
      }
    }
    return best;
  }

  /** Returns how many of a range's placements one tile would hold. */
  private int seats(int from, int to) {
    if (to - from >= capacity + waiting.length * (layers - 1)) {
      return capacity;
    }
    Arrays.fill(waiting, 0);
    // Element k counts the lanes with more than k placements.
    int[] lanesAbove = new int[layers];
    for (int index = from; index < to; index++) {
      lanesAbove[waiting[rowSets[index]]++ & (layers - 1)]++;
    }
    int seats = 0;
    for (int count : lanesAbove) {
      seats += Math.min(lanes, count);
    }
    return seats;
  }

  /** Predicts the cost for each member of a tile that has so many. */
  private double cost(int memberCount, double survivors) {
    return (overhead + survivors) / memberCount;
  }

  /** Moves the placements on a diagonal to the front, and returns where they end. */
  private int partition(int from, int to, int diagonal) {
    int end = from;
    for (int first = from; first < to; first += takers.length) {
      int count = findTakers(first, Math.min(to, first + takers.length), diagonal);
      for (int taker = 0; taker < count; taker++) {
        swap(takers[taker], end + taker);
      }
      end += count;
    }
    return end;
  }

  private int findTakers(int from, int to, int diagonal) {
    int count = 0;
    for (int index = from; index < to; index++) {
      takers[count] = index;
      count += (int) (diagonals[index] >>> diagonal) & 1;
    }
    return count;
  }

  private void swap(int one, int other) {
    long taken = diagonals[one];
    diagonals[one] = diagonals[other];
    diagonals[other] = taken;
    char rowSet = rowSets[one];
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

  /** Fills whole lanes with placements of one row set, and then the others as far as it can. */
  private void chooseMembers(int from, int to) {
    Arrays.fill(waiting, 0);
    Arrays.fill(members, NONE);
    int lane = 0;
    for (int index = from; index < to && lane < lanes; index++) {
      int rowSet = rowSets[index];
      queued[rowSet * layers + waiting[rowSet]++] = index;
      if (waiting[rowSet] == layers) {
        seat(rowSet, lane++);
      }
    }
    for (int count = layers - 1; count > 0; count--) {
      for (int rowSet = 0; rowSet < waiting.length && lane < lanes; rowSet++) {
        if (waiting[rowSet] == count) {
          seat(rowSet, lane++);
        }
      }
    }
  }

  private void seat(int rowSet, int lane) {
    for (int layer = 0; layer < waiting[rowSet]; layer++) {
      members[layer * words * Long.SIZE + lane] = queued[rowSet * layers + layer];
    }
    waiting[rowSet] = 0;
  }

  private Tile slice(int depth) {
    int width = layers * words;
    long[] free = new long[Long.SIZE * width];
    long common = -1;
    for (int word = 0; word < width; word++) {
      for (int bit = 0; bit < Long.SIZE; bit++) {
        int member = members[word * Long.SIZE + bit];
        square[bit] = member == NONE ? 0 : ~diagonals[member];
        common &= ~square[bit];
      }
      BitSlices.transpose(square, 0, 1);
      for (int diagonal = 0; diagonal < Long.SIZE; diagonal++) {
        free[diagonal * width + word] = square[diagonal];
      }
    }
    int[] cellOffsets = new int[words * Long.SIZE];
    for (int lane = 0; lane < lanes && members[lane] != NONE; lane++) {
      cellOffsets[lane % Long.SIZE * words + lane / Long.SIZE] =
          rowSets[members[lane]] * Cells.STRIP;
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
