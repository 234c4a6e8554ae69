package nqueens.internal.parity.matrix;

import java.util.Arrays;
import java.util.function.IntPredicate;
import nqueens.internal.parity.kernel.Aligned;
import nqueens.internal.parity.kernel.AnchorPiece;
import nqueens.internal.parity.kernel.Cells;
import nqueens.internal.parity.kernel.KernelChoice;
import nqueens.internal.parity.kernel.PartnerPiece;
import nqueens.internal.parity.kernel.PieceJoin;
import nqueens.internal.parity.lines.Columns;
import nqueens.internal.parity.lines.MomentBound;
import nqueens.search.Cancellation;

/** Counts the stored cells of a layout: each piece of anchors against each piece of partners. */
final class PairCounter {
  private final int size;
  private final PieceJoin join;
  private final PieceStore store;
  private final Aligned arrays;
  private short[] cells = new short[0];

  PairCounter(int boardSize, KernelChoice choice, PieceStore store, Aligned arrays) {
    this.size = boardSize;
    this.join = new PieceJoin(choice, arrays);
    this.store = store;
    this.arrays = arrays;
  }

  /** Returns the stored cells of a layout. They are valid until the next call. */
  short[] count(CellLayout layout, Columns columns, Cancellation cancellation) {
    if (cells.length < layout.end()) {
      cells = arrays.shorts(layout.end());
    }
    Arrays.fill(cells, 0, layout.end(), (short) 0);
    join.begin(size, columns, layout.anchorParity);
    for (Rectangle rectangle : layout.rectangles) {
      count(rectangle, columns, cancellation);
    }
    return cells;
  }

  private void count(Rectangle rectangle, Columns columns, Cancellation cancellation) {
    int minSpread = MomentBound.minRowSpread(columns);
    int anchor = 0;
    while (anchor < rectangle.anchorSets.length) {
      AnchorPiece anchors = store.anchors(rectangle, columns.anchor(), anchor, cancellation);
      int partner = 0;
      while (partner < rectangle.partnerSets.length) {
        int first = partner;
        PartnerPiece partners = store.partners(rectangle, columns.partner(), first, cancellation);
        int rowSets = Math.min(partners.rowSets(), rectangle.partnerSets.length - first);
        IntPredicate possible = rowSet -> rectangle.spreads[first + rowSet] >= minSpread;
        Cells target = new Cells(cells, rectangle.cell(anchor, first), rectangle.stripStride());
        join.count(anchors, partners, rowSets, possible, target, cancellation);
        partner += rowSets;
      }
      anchor += anchors.rowSets();
    }
  }
}
