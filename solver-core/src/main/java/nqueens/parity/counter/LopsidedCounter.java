package nqueens.parity.counter;

import java.util.Arrays;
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

/**
 * Counts the lopsided terms of one family, by listing the partners that each anchor leaves free.
 *
 * <pre>{@code
 * term = Σ over anchors  Σ over the partners that avoid its diagonals
 *        the small colour's cell on the partner's rows and columns
 * }</pre>
 *
 * <p>Cost: one matrix of the small colour for each term. Two lists and one join for each anchor.
 *
 * <p>Check: {@link SmallColour} and {@link PartnerSum} each count a part twice.
 */
public final class LopsidedCounter {
  private final int size;
  private final LargeAnchor anchor;
  private final SmallColour smallColour;
  private final PartnerSum partners;
  private final ClassLister lister;
  private final PlacementList anchors = new PlacementList();

  /** The bit of the large colour's longest diagonal where the half turn applies, and else 0. */
  private final long longDiagonal;

  /** Serves the anchors with these rows, which have about so many partners each. */
  public LopsidedCounter(Workbench bench, LargeAnchor anchor, double hits) {
    this.size = bench.board().size();
    this.anchor = anchor;
    bench.pairs.store.begin(~anchor.blackQueens(size));
    this.smallColour = new SmallColour(size, anchor, bench.pairs);
    Tuning tuning = bench.kernel.tuning();
    this.partners =
        hits < tuning.regionHits()
            ? new SumByAnchor(bench, anchor, smallColour)
            : new SumByRegion(bench, anchor, smallColour, Regions.of(size, anchor, tuning));
    this.lister = new ClassLister(bench.board());
    int firstBit = anchor.isBlack() ? Integer.SIZE : 0;
    this.longDiagonal = size % 2 == 0 ? 1L << (firstBit + (size - 1) / 2) : 0;
  }

  /** Returns the memory of the small colour's cells. */
  public static long matrixBytes(int size, LargeAnchor anchor, double hits) {
    Tuning tuning = Tuning.FASTEST;
    return Short.BYTES * anchor.cells(size)
        + (hits < tuning.regionHits() ? 0 : Regions.of(size, anchor, tuning).bytes());
  }

  /** Returns the sum of the terms that it could claim. */
  public long count(
      List<LopsidedTerm> terms, Claims claims, Cancellation cancellation, DoubleConsumer progress) {
    List<Integer> order = claims.fromStart(IntStream.range(0, terms.size()).boxed().toList());
    long sum = 0;
    for (int index = 0; index < terms.size(); index++) {
      cancellation.check();
      int term = order.get(index);
      if (claims.claim(term, terms.size())) {
        long value = count(terms.get(term).columns(), cancellation);
        sum = Math.addExact(sum, Math.multiplyExact(value, terms.get(term).weight()));
      }
      progress.accept((index + 1.0) / terms.size());
    }
    return sum;
  }

  private long count(Lines columns, Cancellation cancellation) {
    Lines rows = anchor.rows();
    if (!MomentBound.allowsAnchor(size, rows, columns, anchor.partnerQueens(size))) {
      return 0;
    }
    anchors.size = 0;
    lister.list(rows, columns, anchors);
    smallColour.count(columns, cancellation);
    partners.begin();
    long once = partners.sum(avoided(columns, 0), cancellation);
    long twice = longDiagonal == 0 ? 0 : partners.sum(avoided(columns, longDiagonal), cancellation);
    smallColour.check();
    return Math.addExact(once, Math.multiplyExact(twice, 2));
  }

  /**
   * Lists what partners must avoid, beside the anchors that take the long diagonal or, given 0,
   * not.
   */
  private long[] avoided(Lines columns, long taken) {
    long[] avoided = new long[anchors.size];
    int count = 0;
    for (int index = 0; index < anchors.size; index++) {
      long diagonals =
          Diagonals.onBoard(anchors.diagonals[index], size, anchor.rows().parity(), columns);
      if ((diagonals & longDiagonal) == taken) {
        avoided[count++] = diagonals | longDiagonal;
      }
    }
    return Arrays.copyOf(avoided, count);
  }
}
