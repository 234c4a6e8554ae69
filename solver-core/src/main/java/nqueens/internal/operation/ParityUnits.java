package nqueens.internal.operation;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.Collections;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import nqueens.count.Ledger;
import nqueens.count.Totals;
import nqueens.internal.parity.plan.ParityPlan;
import nqueens.internal.parity.units.UnitNumbering;
import nqueens.plan.Target;

/** The values of all units of a plain board's parity plan, in which a block is one unit. */
public final class ParityUnits {
  private final int size;
  private final UnitNumbering numbering;
  private final Ledger values;

  private ParityUnits(int size, UnitNumbering numbering, Ledger values) {
    this.size = size;
    this.numbering = numbering;
    this.values = values;
  }

  /** Returns them if the count is of that kind, and its main total is complete. */
  public static Optional<ParityUnits> of(Totals totals) {
    if (totals.count().main() instanceof ParityPlan plan
        && plan.id().board().isPlain()
        && totals.all().isPresent()) {
      int size = plan.id().board().size();
      return Optional.of(new ParityUnits(size, plan.numbering(), totals.ledger(Target.ALL)));
    }
    return Optional.empty();
  }

  /** Tells whether any unit weighs more than 1. */
  public boolean haveWeights() {
    return numbering.weights().anyMatch(weight -> weight > 1);
  }

  /** Returns the units whose value cannot be right, in order. */
  public int[] notMultiplesOfTheirWeight() {
    int[] weights = numbering.weights().toArray();
    return IntStream.range(0, weights.length)
        .filter(unit -> values.value(unit) % weights[unit] != 0)
        .toArray();
  }

  /** Returns the solutions by their number of queens on black squares, leaving out zeros. */
  public SortedMap<Integer, BigInteger> byBlackQueens() {
    BigInteger[] sums = new BigInteger[size + 1];
    Arrays.fill(sums, BigInteger.ZERO);
    for (int unit = 0; unit < numbering.size(); unit++) {
      int black = numbering.blackQueens(unit, size);
      sums[black] = sums[black].add(BigInteger.valueOf(values.value(unit)));
    }
    SortedMap<Integer, BigInteger> subtotals = new TreeMap<>();
    for (int black = 0; black <= size; black++) {
      // On an even board, half of a unit's solutions are mirror images with the colours swapped.
      BigInteger sum =
          size % 2 == 0 ? sums[black].add(sums[size - black]).shiftRight(1) : sums[black];
      if (sum.signum() > 0) {
        subtotals.put(black, sum);
      }
    }
    return Collections.unmodifiableSortedMap(subtotals);
  }
}
