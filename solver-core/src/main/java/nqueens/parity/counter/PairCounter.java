package nqueens.parity.counter;

import java.util.Arrays;
import java.util.function.IntPredicate;
import nqueens.board.Board;
import nqueens.parity.lines.Columns;
import nqueens.parity.lines.Lines;
import nqueens.parity.lines.MomentBound;
import nqueens.parity.placement.Diagonals;
import nqueens.search.Cancellation;

/** Counts the stored cells of a layout: each piece of anchors against each piece of partners. */
final class PairCounter {
  final PieceStore store;

  /** Those of the last cells. */
  final Carries carries = new Carries();

  private final int size;
  private final PieceJoin join;

  private final KernelChoice choice;
  private short[] cells = new short[0];

  PairCounter(Board board, KernelChoice choice, long memoryBytes) {
    this.size = board.size();
    this.store = new PieceStore(board, choice, memoryBytes);
    this.join = new PieceJoin(choice, store.slicer);
    this.choice = choice;
  }

  /** Returns the stored cells of a layout. They are valid until the next call. */
  short[] count(CellLayout layout, Columns columns, Cancellation cancellation) {
    clear(layout.end());
    int rows = Lines.count(size, 1 - layout.anchorParity);
    Diagonals diagonals = Diagonals.between(columns, layout.anchorParity);
    int minSpread = MomentBound.minRowSpread(columns);
    for (Rectangle rectangle : layout.rectangles) {
      join.begin(columns.partner(), rows, diagonals, choice.tileShape(rectangle));
      for (int first = 0; first < rectangle.anchorSets.length; ) {
        AnchorPiece anchors = store.anchors(rectangle, columns.anchor(), first, cancellation);
        count(rectangle, anchors, first, columns.partner(), minSpread, cancellation);
        first += anchors.rowSets;
      }
    }
    return cells;
  }

  /**
   * Returns a small colour's cells, whose anchors are all in one piece, until the next call. They
   * need no carries: a search found none above 19,000, at 13 queens on a board of 31.
   */
  short[] count(
      Rectangle rectangle,
      AnchorPiece anchors,
      Lines partnerColumns,
      Diagonals diagonals,
      Cancellation cancellation) {
    clear(rectangle.end());
    int rows = Lines.count(size, 1 - rectangle.anchorParity);
    join.begin(partnerColumns, rows, diagonals, choice.tileShape(rectangle));
    count(rectangle, anchors, 0, partnerColumns, Integer.MIN_VALUE, cancellation);
    if (!carries.isEmpty()) {
      throw Carries.overflow();
    }
    return cells;
  }

  private void clear(int end) {
    if (cells.length < end) {
      cells = choice.arrays().shorts(end);
    }
    carries.clear();
    Arrays.fill(cells, 0, end, (short) 0);
  }

  private void count(
      Rectangle rectangle,
      AnchorPiece anchors,
      int firstAnchor,
      Lines partnerColumns,
      int minSpread,
      Cancellation cancellation) {
    for (int partner = 0; partner < rectangle.partnerSets.length; ) {
      int first = partner;
      PartnerPiece partners = store.partners(rectangle, partnerColumns, first, cancellation);
      int rowSets = Math.min(partners.rowSets(), rectangle.partnerSets.length - first);
      IntPredicate possible = rowSet -> rectangle.spreads[first + rowSet] >= minSpread;
      Cells target =
          new Cells(cells, carries, rectangle.cell(firstAnchor, first), rectangle.stripStride());
      join.count(anchors, partners, rowSets, possible, target, cancellation);
      partner += rowSets;
    }
  }
}
