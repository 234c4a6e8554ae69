package nqueens.parity;

import java.util.Arrays;
import java.util.List;
import nqueens.search.Cancellation;

/** Counts, by row sets, the pairs of an anchor and a partner placement that share no diagonal. */
final class PairCounter {
  private final int size;
  private final Kernel kernel;
  private final PieceStore store;
  private final Aligned arrays;
  private final PairTables tables;
  private final Survivors survivors = new Survivors();
  private final Survivors narrowed = new Survivors();
  private short[] cells = new short[0];

  PairCounter(int boardSize, Kernel kernel, PieceStore store, Aligned arrays) {
    this.size = boardSize;
    this.kernel = kernel;
    this.store = store;
    this.tables = new PairTables(kernel, arrays);
    this.arrays = arrays;
  }

  /** Returns the stored cells of a layout. They are valid until the next call. */
  short[] count(CellLayout layout, Columns columns, Cancellation cancellation) {
    if (cells.length < layout.end()) {
      cells = arrays.shorts(layout.end());
    }
    Arrays.fill(cells, 0, layout.end(), (short) 0);
    Diagonals diagonals = Diagonals.between(columns, layout.anchorParity);
    tables.begin(columns.partner(), Lines.count(size, 1 - layout.anchorParity), diagonals);
    for (Rectangle rectangle : layout.rectangles) {
      count(rectangle, columns, diagonals, cancellation);
    }
    return cells;
  }

  private void count(
      Rectangle rectangle, Columns columns, Diagonals diagonals, Cancellation cancellation) {
    int leastSpread = MomentBound.leastRowSpread(columns);
    int anchor = 0;
    while (anchor < rectangle.anchorSets.length) {
      TiledPiece piece = store.tiles(rectangle, columns.anchor(), anchor, cancellation);
      int partner = 0;
      while (partner < rectangle.partnerSets.length) {
        ProbeBlock block = store.block(rectangle, columns.partner(), partner, cancellation);
        int rowSets = Math.min(block.rowSets(), rectangle.partnerSets.length - partner);
        survivors.begin(block, rowSets, diagonals);
        for (int rowSet = 0; rowSet < rowSets; rowSet++) {
          if (rectangle.spreads[partner + rowSet] >= leastSpread) {
            survivors.admit(rowSet);
          }
        }
        Cells target = new Cells(cells, rectangle.cell(anchor, partner), rectangle.groupStride());
        for (Cluster cluster : piece.clusters()) {
          cancellation.check();
          count(cluster, block, diagonals, target);
        }
        partner += rowSets;
      }
      anchor += piece.rowSets();
    }
  }

  private void count(Cluster cluster, ProbeBlock block, Diagonals diagonals, Cells target) {
    if (cluster.common.length == 0) {
      count(cluster.tiles, survivors, target);
    } else if (survivors.sieve(cluster.common)) {
      narrowed.begin(block.narrowedTo(survivors), survivors.rowSets, diagonals);
      for (int rowSet = 0; rowSet < survivors.rowSets; rowSet++) {
        narrowed.admit(rowSet);
      }
      count(cluster.tiles, narrowed, target);
    }
  }

  private void count(List<Tile> tiles, Survivors partners, Cells target) {
    for (Tile tile : tiles) {
      if (partners.sieve(tile.common)) {
        tables.fill(tile);
        kernel.count(tile, tables, partners, target);
      }
    }
  }
}
