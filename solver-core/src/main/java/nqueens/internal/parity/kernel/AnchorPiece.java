package nqueens.internal.parity.kernel;

import java.util.List;
import nqueens.internal.parity.placement.PlacementList;

/** The anchor placements of consecutive row sets, in tiles. */
public final class AnchorPiece implements Piece {
  final List<TileGroup> groups;

  private final int rowSets;
  private final long bytes;

  /**
   * Tiles placements, each of which has the index of its row set in place of its code. The list is
   * left unusable.
   *
   * @param words the kernel's {@link KernelChoice#words}
   */
  public AnchorPiece(PlacementList placements, int rowSets, int words) {
    List<Tile> tiles = Tiler.tile(placements, rowSets, words);
    this.groups = TileGroup.of(tiles);
    this.rowSets = rowSets;
    this.bytes = tiles.stream().mapToLong(Tile::bytes).sum();
  }

  @Override
  public int rowSets() {
    return rowSets;
  }

  @Override
  public long bytes() {
    return bytes;
  }
}
