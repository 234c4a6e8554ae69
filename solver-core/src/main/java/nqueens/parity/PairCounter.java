package nqueens.parity;

import java.util.Arrays;
import nqueens.board.Board;
import nqueens.parity.CellLayout.Rectangle;
import nqueens.search.Cancellation;

/** Counts, by row sets, the pairs of an anchor and a partner placement that share no diagonal. */
final class PairCounter {
  static long tilesN, probesN, pairsN, groupsN, wordsN;
  private final int size;
  private final Kernel kernel;
  private final PieceStore store;
  private final PairTables tables;
  private final Survivors survivors = new Survivors();
  private short[] cells = new short[0];

  PairCounter(Board board, Kernel kernel, PieceStore store) {
    this.size = board.size();
    this.kernel = kernel;
    this.store = store;
    this.tables = new PairTables(kernel);
  }

  /** Returns the stored cells of a layout. They are valid until the next call. */
  short[] count(CellLayout layout, int anchorParity, Columns columns, Cancellation cancellation) {
    if (cells.length < layout.storedCells()) {
      cells = new short[layout.storedCells()];
    }
    Arrays.fill(cells, 0, layout.storedCells(), (short) 0);
    Diagonals diagonals = Diagonals.between(columns, anchorParity);
    int rows = Lines.count(size, 1 - anchorParity);
    for (int index = 0; index < layout.rectangles.size(); index++) {
      Rectangle rectangle = layout.rectangles.get(index);
      var anchorRows = new PieceStore.Rows(anchorParity, index, rectangle.anchorSets);
      var partnerRows = new PieceStore.Rows(1 - anchorParity, index, rectangle.partnerSets);
      for (int anchor = 0; anchor < rectangle.anchorSets.length; ) {
        TiledPiece piece = store.tiles(anchorRows, columns.anchor(), anchor, cancellation);
        for (int partner = 0; partner < rectangle.partnerSets.length; ) {
          ProbeBlock block = store.block(partnerRows, columns.partner(), partner, cancellation);
          survivors.begin(block, Math.min(block.rowSets(), rectangle.partnerSets.length - partner));
          cancellation.check();
          for (Tile tile : piece.tiles()) {
            tilesN++;
            pairsN += block.starts[survivors.rowSets];
            if (survivors.sieve(block, tile, diagonals)) {
              probesN += survivors.starts[survivors.rowSets];
              tables.fill(tile, columns.partner().shape(), rows, diagonals);
              probe(tile, rectangle, anchor, partner);
            }
          }
          partner += block.rowSets();
        }
        anchor += piece.rowSets();
      }
    }
    return cells;
  }

  private void probe(Tile tile, Rectangle rectangle, int anchor, int partner) {
    for (int first = 0; first < survivors.rowSets; first += Kernel.GROUP) {
      if (survivors.starts[first] < survivors.starts[first + Kernel.GROUP]) {
        groupsN++;
        kernel.count(tile, tables, survivors, first, cells, rectangle.cell(anchor, partner + first));
      }
    }
  }
}
