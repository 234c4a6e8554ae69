package nqueens.parity;

import java.util.List;

/** The anchor placements of consecutive row sets, in tiles. */
record TiledPiece(List<Cluster> clusters, int rowSets, long bytes) implements Piece {
  static TiledPiece of(List<Tile> tiles, int rowSets) {
    return new TiledPiece(Cluster.of(tiles), rowSets, tiles.stream().mapToLong(Tile::bytes).sum());
  }
}
