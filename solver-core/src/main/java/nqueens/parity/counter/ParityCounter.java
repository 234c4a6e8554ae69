package nqueens.parity.counter;

import java.util.List;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;
import nqueens.board.Board;
import nqueens.parity.units.Family;
import nqueens.parity.units.LopsidedFamily;
import nqueens.parity.units.LopsidedTerm;
import nqueens.parity.units.UnitNumbering;
import nqueens.plan.TermCounter;
import nqueens.plan.UnitCounter;
import nqueens.search.Cancellation;
import org.jspecify.annotations.Nullable;

/**
 * Counts each unit with a {@link BalancedCounter} or a {@link LopsidedCounter}, and keeps the last
 * one for the units that follow.
 *
 * <p>Invariant: lists and matrices are kept between units only to save time. A unit's value does
 * not depend on the memory, on the kernel, or on what was counted or cancelled before.
 */
public final class ParityCounter implements UnitCounter, TermCounter {
  private final UnitNumbering numbering;
  private final Board board;
  private final KernelChoice choice;

  private final PairCounter pairs;
  private final long keptBytes;
  private @Nullable BalancedCounter balanced;
  private @Nullable LopsidedCounter lopsided;

  /** Makes a counter that uses {@code spareBytes} beyond the least that the matrices need. */
  public ParityCounter(Board board, UnitNumbering numbering, KernelChoice choice, long spareBytes) {
    this.numbering = numbering;
    this.board = board;
    this.choice = choice;

    this.keptBytes = spareBytes / 6;
    this.pairs = new PairCounter(board, choice, spareBytes - keptBytes);
  }

  @Override
  public long count(long unit, Cancellation cancellation) {
    return count(unit, cancellation, share -> {});
  }

  @Override
  public long count(long unit, Cancellation cancellation, DoubleConsumer progress) {
    return count(unit, Claims.ALL, cancellation, progress);
  }

  @Override
  public long count(long unit, Claims claims, Cancellation cancellation, DoubleConsumer progress) {
    if (!numbering.isLopsided(unit)) {
      return counterFor(numbering.familyOf(unit))
          .count(numbering.placeInFamily(unit), claims, cancellation, progress);
    }
    LopsidedFamily family = numbering.lopsidedFamilyOf(unit);
    LopsidedCounter counter = counterFor(family);
    List<LopsidedTerm> terms = numbering.lopsidedTerms(unit);
    List<Integer> order = claims.fromStart(IntStream.range(0, terms.size()).boxed().toList());
    long sum = 0;
    for (int index = 0; index < terms.size(); index++) {
      cancellation.check();
      int term = order.get(index);
      if (claims.claim(term, terms.size())) {
        sum = Math.addExact(sum, counter.count(family.rows(), terms.get(term), cancellation));
      }
      progress.accept((index + 1.0) / terms.size());
    }
    return sum;
  }

  private BalancedCounter counterFor(Family family) {
    if (balanced == null || !balanced.serves(family)) {
      freeMatrices();
      pairs.store.begin(family.queens());
      balanced = new BalancedCounter(board, numbering, family, pairs, keptBytes);
    }
    return balanced;
  }

  private LopsidedCounter counterFor(LopsidedFamily family) {
    if (lopsided == null || !lopsided.serves(family)) {
      freeMatrices();
      SmallColour smallColour = new SmallColour(board, family, pairs);
      ShadeJoin join = new ShadeJoin(board.size(), choice);
      lopsided = new LopsidedCounter(board, family, smallColour, join);
    }
    return lopsided;
  }

  /** Lets the old matrices go before the new ones are made. */
  private void freeMatrices() {
    balanced = null;
    lopsided = null;
  }

  @Override
  public String kernel() {
    return choice.name();
  }

  @Override
  public Optional<String> fallbackReason() {
    return choice.fallbackReason();
  }
}
