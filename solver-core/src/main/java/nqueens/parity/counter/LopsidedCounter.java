package nqueens.parity.counter;

import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;
import nqueens.parity.lines.LargeAnchor;
import nqueens.parity.lines.Lines;
import nqueens.parity.lines.LopsidedTerm;
import nqueens.parity.lines.MomentBound;
import nqueens.parity.placement.ClassLister;
import nqueens.parity.placement.Diagonals;
import nqueens.parity.placement.PlacementList;
import nqueens.plan.TermCounter.Claims;
import nqueens.search.Cancellation;
import nqueens.support.SelfCheckException;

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
 *
 * <p>Check: some anchors are counted again on the transposed board, which has other lists and
 * tables. {@link SmallColour} checks its own matrix.
 */
public final class LopsidedCounter {
  /** One anchor in so many is counted twice. A prime, so that it follows no pattern of theirs. */
  private static final int CHECK_PERIOD = 67;

  private final int size;
  private final LargeAnchor kind;
  private final int partnerQueens;
  private final SmallColour smallColour;
  private final ClassLister lister;
  private final PlacementList anchors = new PlacementList();
  private final PartnerSum partners;
  private final PartnerSum transposedPartners;

  /** The bit of the large colour's longest diagonal where the half turn applies, and else 0. */
  private final long longDiagonal;

  private int untilCheck;

  /** Serves all anchors that have the class and the size of this one. */
  public LopsidedCounter(Workbench bench, LargeAnchor kind) {
    this.size = bench.board().size();
    this.kind = kind;
    this.partnerQueens = kind.partnerQueens(size);
    this.smallColour = new SmallColour(size, kind, bench.pairs);
    this.lister = new ClassLister(bench.board());
    ShadeJoin join = new ShadeJoin(size, bench.kernel);
    int rowParity = 1 - kind.rows().parity();
    int columnParity = 1 - kind.columnParity();
    this.partners = new PartnerSum(size, rowParity, columnParity, partnerQueens, join);
    this.transposedPartners = new PartnerSum(size, columnParity, rowParity, partnerQueens, join);
    int firstBit = kind.isBlack() ? Integer.SIZE : 0;
    this.longDiagonal = size % 2 == 0 ? 1L << (firstBit + (size - 1) / 2) : 0;
  }

  /** Returns the sum of the terms that it could claim. */
  public long count(
      Lines rows,
      List<LopsidedTerm> terms,
      Claims claims,
      Cancellation cancellation,
      DoubleConsumer progress) {
    List<Integer> order = claims.fromStart(IntStream.range(0, terms.size()).boxed().toList());
    long sum = 0;
    for (int index = 0; index < terms.size(); index++) {
      cancellation.check();
      int term = order.get(index);
      if (claims.claim(term, terms.size())) {
        sum = Math.addExact(sum, count(rows, terms.get(term), cancellation));
      }
      progress.accept((index + 1.0) / terms.size());
    }
    return sum;
  }

  /** Returns the value of a term, with its weight. */
  private long count(Lines rows, LopsidedTerm term, Cancellation cancellation) {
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
      long part = countPartners(taken | longDiagonal, cells);
      sum = Math.addExact(sum, (taken & longDiagonal) == 0 ? part : 2 * part);
    }
    smallColour.check();
    return Math.multiplyExact(sum, term.weight());
  }

  private long countPartners(long avoided, LineCells cells) {
    long sum = partners.avoiding(avoided, cells);
    if (untilCheck-- == 0) {
      untilCheck = CHECK_PERIOD - 1;
      if (transposedPartners.avoiding(transpose(avoided), cells.transposed()) != sum) {
        throw new SelfCheckException("the partners of an anchor and of its transpose differ");
      }
    }
    return sum;
  }

  /** Transposition keeps the sums, and reverses the order of the colour's differences. */
  private long transpose(long diagonals) {
    int count = kind.isBlack() == (size % 2 == 1) ? size : size - 1;
    long differences = Lines.reverse((int) (diagonals >>> Integer.SIZE), count);
    return differences << Integer.SIZE | Integer.toUnsignedLong((int) diagonals);
  }
}
