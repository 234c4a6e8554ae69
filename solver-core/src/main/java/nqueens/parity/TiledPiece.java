package nqueens.parity;

import java.util.List;

/** The anchor placements of consecutive row sets, in tiles. */
record TiledPiece(List<Tile> tiles, int rowSets) implements Piece {
  @Override
  public long bytes() {
    return tiles.isEmpty() ? 100 : tiles.size() * tiles.get(0).bytes();
  }
}
