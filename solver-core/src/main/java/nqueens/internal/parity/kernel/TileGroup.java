package nqueens.internal.parity.kernel;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Tiles whose lists of common diagonals start with the same ones. Among long lists so few partners
 * survive a tile's sieve that looking for them costs more than probing. So the partners that avoid
 * the group's diagonals are copied out once, and its tiles sieve only that copy.
 */
final class TileGroup {
  /** The cost of copying a placement, as a multiple of sieving it for one tile. */
  private static final double COPY_COST = 230;

  /** About this share of the partners avoids one more diagonal. */
  private static final double SURVIVAL = 0.53;

  /** The diagonals that all the tiles share. If there are none, nothing is copied. */
  final byte[] common;

  final List<Tile> tiles;

  private TileGroup(byte[] common, List<Tile> tiles) {
    this.common = common;
    this.tiles = tiles;
  }

  /** Groups tiles in the way that is predicted to cost the least. */
  static List<TileGroup> of(List<Tile> tiles) {
    List<Tile> sorted = new ArrayList<>(tiles);
    sorted.sort((one, other) -> Arrays.compare(one.common, other.common));
    List<TileGroup> groups = new ArrayList<>();
    group(sorted, 0, groups);
    return groups;
  }

  /** Adds the groups for tiles that share {@code depth} diagonals, and returns their cost. */
  private static double group(List<Tile> tiles, int depth, List<TileGroup> groups) {
    List<TileGroup> parts = new ArrayList<>();
    double split = 0;
    for (int from = 0, to = 1; from < tiles.size(); from = to++) {
      byte[] common = tiles.get(from).common;
      if (common.length == depth) {
        parts.add(new TileGroup(new byte[0], tiles.subList(from, to)));
        split++;
      } else {
        while (to < tiles.size() && tiles.get(to).common[depth] == common[depth]) {
          to++;
        }
        split += group(tiles.subList(from, to), depth + 1, parts);
      }
    }
    double copied = 1 + Math.pow(SURVIVAL, depth) * (COPY_COST + tiles.size());
    if (copied < split) {
      groups.add(new TileGroup(Arrays.copyOf(tiles.get(0).common, depth), tiles));
      return copied;
    }
    groups.addAll(parts);
    return split;
  }
}
