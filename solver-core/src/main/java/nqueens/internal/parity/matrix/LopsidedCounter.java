package nqueens.internal.parity.matrix;

import nqueens.board.Board;
import nqueens.internal.parity.kernel.LineCells;
import nqueens.internal.parity.kernel.ShadeJoin;
import nqueens.internal.parity.lines.Lines;
import nqueens.internal.parity.lines.MomentBound;
import nqueens.internal.parity.placement.ClassLister;
import nqueens.internal.parity.placement.Diagonals;
import nqueens.internal.parity.placement.PlacementList;
import nqueens.internal.parity.placement.Shade;
import nqueens.internal.parity.units.LopsidedFamily;
import nqueens.internal.parity.units.LopsidedTerm;
import nqueens.search.Cancellation;

/**
 * Counts the lopsided terms of one size of the large colour, by listing the partners that each
 * anchor leaves free.
 *
 * <pre>{@code
 * term = Σ over anchors  Σ over the partners that avoid its diagonals
 *        the small colour's cell on the partner's rows and columns
 * }</pre>
 *
 * <p>Cost: one matrix of the small colour for each term. Two lists and one join for each anchor.
 */
final class LopsidedCounter {
  private final int size;
  private final LopsidedFamily kind;
  private final int partnerQueens;
  private final SmallColour smallColour;
  private final ShadeJoin join;
  private final ClassLister lister;
  private final PlacementList anchors = new PlacementList();
  private final Shade first;
  private final Shade second;

  /** The bit of the main diagonal where the half turn applies, and else 0. */
  private final int mainDiagonal;

  LopsidedCounter(Board board, LopsidedFamily kind, SmallColour smallColour, ShadeJoin join) {
    this.size = board.size();
    this.kind = kind;
    this.partnerQueens = kind.partnerQueens(size);
    this.smallColour = smallColour;
    this.join = join;
    this.lister = new ClassLister(board);
    int rowParity = 1 - kind.rows().parity();
    this.first = new Shade(size, rowParity, 1 - kind.columnParity(), 0, partnerQueens);
    this.second = new Shade(size, rowParity, 1 - kind.columnParity(), 1, partnerQueens);
    this.mainDiagonal = size % 2 == 0 ? 1 << ((size - 1) / 2) : 0;
  }

  /** Tells whether a family has the large colour that this counter was made for. */
  boolean serves(LopsidedFamily family) {
    return family.blackQueens(size) == kind.blackQueens(size);
  }

  /** Returns the value of a term, with its weight. */
  long count(Lines rows, LopsidedTerm term, Cancellation cancellation) {
    Lines columns = term.columns();
    if (!MomentBound.allowsAnchor(size, rows, columns, partnerQueens)) {
      return 0;
    }
    anchors.size = 0;
    lister.list(rows, columns, anchors);
    LineCells cells = smallColour.beside(rows, columns, cancellation);
    long sum = 0;
    for (int index = 0; index < anchors.size; index++) {
      cancellation.check();
      long taken = Diagonals.onBoard(anchors.diagonals[index], size, rows.parity(), columns);
      sum = Math.addExact(sum, countPartners((int) taken, (int) (taken >>> Integer.SIZE), cells));
    }
    return Math.multiplyExact(sum, term.weight());
  }

  private long countPartners(int sums, int differences, LineCells cells) {
    int firstBound = first.strikeOut(sums, differences | mainDiagonal);
    int secondBound = second.strikeOut(sums, differences | mainDiagonal);
    if (firstBound + secondBound < partnerQueens) {
      return 0;
    }
    int firstMost = first.list(partnerQueens - secondBound);
    if (firstMost + second.list(partnerQueens - firstMost) < partnerQueens) {
      return 0;
    }
    long sum = join.sum(first, second, partnerQueens, cells);
    return (differences & mainDiagonal) == 0 ? sum : 2 * sum;
  }
}
