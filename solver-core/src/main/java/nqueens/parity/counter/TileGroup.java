package nqueens.parity.counter;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Tiles whose lists of common diagonals start with the same ones. Among long lists so few partners
 * survive a tile's sieve that looking for them costs more than probing. So the partners that avoid
 * a group's diagonals are copied out once, and its tiles and smaller groups sieve only that copy.
 */
final class TileGroup {
  /** The fixed cost of a row set, as a number of placements. */
  private static final double ROW_SET_COST = 24;

  /** About this share of the partners avoids one more diagonal. */
  private static final double SURVIVAL = 0.55;

  /** The diagonals that all the tiles share. The outermost group has none. */
  final byte[] common;

  /** The tiles that are in no smaller group. */
  final List<Tile> tiles = new ArrayList<>();

  final List<TileGroup> groups = new ArrayList<>();

  /** Every diagonal that is common to some tile, here or in a smaller group. */
  long diagonals;

  /** By the depth of the copy that it starts from, the least cost of this group's sieves. */
  private final double[] costs;

  /** By that depth, whether it is cheaper to make a copy for this group. */
  private final boolean[] copies;

  /** Groups tiles in the way that is predicted to cost the least. */
  static TileGroup of(List<Tile> tiles, double partnersPerRowSet, double copyCost) {
    List<Tile> sorted = new ArrayList<>(tiles);
    sorted.sort((one, other) -> Arrays.compare(one.common, other.common));
    // By depth, the places that a sieve passes over for each row set.
    double[] sizes = new double[Long.SIZE];
    Arrays.setAll(sizes, depth -> ROW_SET_COST + partnersPerRowSet * Math.pow(SURVIVAL, depth));
    TileGroup all = new TileGroup(sorted, 0, sizes, copyCost);
    all.dissolveUnlessCopied();
    return all;
  }

  /** Makes a group for every path that some tile starts with, and finds their costs. */
  private TileGroup(List<Tile> sorted, int depth, double[] sizes, double copyCost) {
    common = depth == 0 ? new byte[0] : Arrays.copyOf(sorted.get(0).common, depth);
    for (int from = 0, to = 1; from < sorted.size(); from = to++) {
      Tile tile = sorted.get(from);
      while (to < sorted.size()
          && tile.common.length > depth
          && sorted.get(to).common[depth] == tile.common[depth]) {
        to++;
      }
      if (to == from + 1) {
        tiles.add(tile);
      } else {
        groups.add(new TileGroup(sorted.subList(from, to), depth + 1, sizes, copyCost));
      }
    }
    sorted.forEach(tile -> diagonals |= tile.commonMask);
    costs = new double[depth];
    copies = new boolean[depth];
    double fromOwnCopy = copyCost * sizes[depth] + costWithin(depth, sizes);
    for (int source = 0; source < depth; source++) {
      double without = costWithin(source, sizes);
      copies[source] = sizes[source] + fromOwnCopy < without;
      costs[source] = Math.min(sizes[source] + fromOwnCopy, without);
    }
  }

  private double costWithin(int source, double[] sizes) {
    double cost = tiles.size() * sizes[source];
    for (TileGroup group : groups) {
      cost += group.costs[source];
    }
    return cost;
  }

  /** Takes over the tiles and groups of each smaller group that is not worth a copy. */
  private void dissolveUnlessCopied() {
    List<TileGroup> candidates = new ArrayList<>(groups);
    groups.clear();
    for (int next = 0; next < candidates.size(); next++) {
      TileGroup group = candidates.get(next);
      if (group.copies[common.length]) {
        group.dissolveUnlessCopied();
        groups.add(group);
      } else {
        tiles.addAll(group.tiles);
        candidates.addAll(group.groups);
      }
    }
    tiles.sort((one, other) -> Arrays.compare(one.common, other.common));
    groups.sort((one, other) -> Arrays.compare(one.common, other.common));
  }
}
