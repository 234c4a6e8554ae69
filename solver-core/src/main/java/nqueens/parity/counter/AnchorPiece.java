package nqueens.parity.counter;

import java.util.List;

/** The anchor placements of consecutive row sets, in tiles. */
final class AnchorPiece implements PieceCache.Piece {
  final TileGroup tiles;

  final int rowSets;
  private final long bytes;

  /** Tiles placements. The list is left unusable. */
  AnchorPiece(AnchorList placements, int rowSets, TileShape shape) {
    List<Tile> all = Tiler.tile(placements, rowSets, shape);
    // Partners are about as many as anchors.
    this.tiles = TileGroup.of(all, (double) placements.size / rowSets, shape.tuning().copyCost());
    this.rowSets = rowSets;
    this.bytes = all.stream().mapToLong(Tile::bytes).sum();
  }

  @Override
  public long bytes() {
    return bytes;
  }
}
