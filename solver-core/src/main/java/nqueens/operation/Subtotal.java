package nqueens.operation;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import nqueens.count.Ledger;
import nqueens.count.Shard;
import nqueens.count.Totals;
import nqueens.plan.Plan;
import nqueens.plan.Target;

/**
 * Some blocks of a main plan, such as those with one {@linkplain Plan#blackQueens number of black
 * queens}.
 *
 * @param sum their values added up, once all are known
 */
record Subtotal(BitSet blocks, Optional<BigInteger> sum) {
  /** Returns the subtotals for each number from 0 to N, or none if the plan has no such split. */
  static SortedMap<Integer, Subtotal> allOf(Totals totals) {
    Plan plan = totals.count().main();
    SortedMap<Integer, Subtotal> subtotals = new TreeMap<>();
    if (!plan.isSplitByColour()) {
      return subtotals;
    }
    BitSet[] blocks = new BitSet[totals.count().board().size() + 1];
    Arrays.setAll(blocks, black -> new BitSet());
    for (int block = 0; block < plan.size(); block++) {
      blocks[plan.blackQueens(block)].set(block);
    }
    for (int black = 0; black < blocks.length; black++) {
      subtotals.put(black, of(blocks[black], totals.ledger(Target.ALL)));
    }
    return subtotals;
  }

  static Subtotal whole(Totals totals) {
    return new Subtotal(Shard.WHOLE.of(totals.count().main()), totals.all());
  }

  private static Subtotal of(BitSet blocks, Ledger values) {
    boolean whole = blocks.stream().allMatch(values::knows);
    return new Subtotal(
        blocks, whole ? Optional.of(values.sum(blocks.stream())) : Optional.empty());
  }

  /** Splits a complete total by the queens on black squares, leaving out zeros. */
  static Optional<SortedMap<Integer, BigInteger>> byBlackQueens(Totals totals) {
    SortedMap<Integer, Subtotal> all = totals.all().isPresent() ? allOf(totals) : new TreeMap<>();
    int size = totals.count().board().size();
    SortedMap<Integer, BigInteger> sums = new TreeMap<>();
    all.forEach(
        (black, subtotal) -> {
          sums.merge(black, subtotal.sum.orElseThrow(), BigInteger::add);
          // On an even board, half of a unit's solutions are mirror images with swapped colours.
          sums.merge(size % 2 == 0 ? size - black : black, subtotal.sum.get(), BigInteger::add);
        });
    sums.replaceAll((black, twice) -> twice.shiftRight(1));
    sums.values().removeIf(sum -> sum.signum() == 0);
    return all.isEmpty() ? Optional.empty() : Optional.of(Collections.unmodifiableSortedMap(sums));
  }
}
