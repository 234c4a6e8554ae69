package nqueens.internal.operation;

import java.math.BigInteger;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import nqueens.count.Ledger;
import nqueens.count.Totals;
import nqueens.internal.parity.plan.ParityPlan;
import nqueens.plan.Target;

/**
 * The units of a plain board's parity plan whose solutions have one number of black queens. On an
 * even board that is the larger colour's number, as a unit also stands for its mirror images.
 *
 * @param units their numbers
 * @param sum their values added up, once all are known
 */
public record Subtotal(BitSet units, Optional<BigInteger> sum) {
  /** Returns the subtotals by that number, or none for another kind of count. */
  public static SortedMap<Integer, Subtotal> allOf(Totals totals) {
    SortedMap<Integer, Subtotal> subtotals = new TreeMap<>();
    if (totals.count().main() instanceof ParityPlan plan && plan.id().board().isPlain()) {
      int size = plan.id().board().size();
      List<BitSet> units = Stream.generate(BitSet::new).limit(size + 1L).toList();
      for (int unit = 0; unit < plan.size(); unit++) {
        units.get(plan.numbering().blackQueens(unit, size)).set(unit);
      }
      for (int black = 0; black <= size; black++) {
        subtotals.put(black, of(units.get(black), totals.ledger(Target.ALL)));
      }
    }
    return subtotals;
  }

  /** Returns some blocks with their sum. */
  public static Subtotal of(BitSet blocks, Ledger values) {
    if (!blocks.stream().allMatch(values::knows)) {
      return new Subtotal(blocks, Optional.empty());
    }
    Stream<BigInteger> parts =
        blocks.stream().mapToLong(values::value).mapToObj(BigInteger::valueOf);
    return new Subtotal(blocks, Optional.of(parts.reduce(BigInteger.ZERO, BigInteger::add)));
  }
}
