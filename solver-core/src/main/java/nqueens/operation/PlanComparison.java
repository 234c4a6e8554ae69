package nqueens.operation;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.SortedMap;
import java.util.stream.Stream;
import nqueens.TotalCheck;
import nqueens.checkpoint.Evidence;
import nqueens.checkpoint.Snapshot;
import nqueens.count.Range;
import nqueens.count.Totals;
import nqueens.count.UnitNames;
import nqueens.plan.Plan;

/**
 * Compares a count with its second plan. The plans share no unit, so the least that can be compared
 * is the solutions with one number of black queens.
 */
final class PlanComparison {
  private static final String NAME = "double-check";
  private static final int MAX_NAMED = 8;

  private record Difference(String where, Subtotal first, Subtotal second) {}

  private final Totals first;
  private final Totals second;
  private final List<Difference> differences = new ArrayList<>();

  /** Takes the two counts in either order. */
  PlanComparison(Totals one, Totals other) {
    first = one.count().isDoubleCheck() ? other : one;
    second = one.count().isDoubleCheck() ? one : other;
    if (!first.count().main().isSplitByColour()) {
      compare("in all", Subtotal.whole(first), Subtotal.whole(second));
      return;
    }
    String queens =
        first.count().board().size() % 2 == 0 ? " queens in the larger colour" : " black queens";
    SortedMap<Integer, Subtotal> ofSecond = Subtotal.allOf(second);
    Subtotal.allOf(first)
        .forEach(
            (black, own) ->
                compare("with " + black + queens, own, requireNonNull(ofSecond.get(black))));
  }

  private void compare(String where, Subtotal one, Subtotal other) {
    if (one.sum().isPresent() && other.sum().isPresent() && !one.sum().equals(other.sum())) {
      differences.add(new Difference(where, one, other));
    }
  }

  /** Returns the blocks of one plan that are in subtotals that differ. */
  BitSet differingBlocks(boolean ofSecond) {
    BitSet blocks = new BitSet();
    differences.forEach(each -> blocks.or((ofSecond ? each.second() : each.first()).blocks()));
    return blocks;
  }

  /** Gives a failure for each subtotal that differs, or else a pass once both are complete. */
  List<TotalCheck> checks(Snapshot stored) {
    if (!differences.isEmpty() || first.all().isEmpty() || second.all().isEmpty()) {
      return differences.stream().map(difference -> failure(difference, stored)).toList();
    }
    String subtotals =
        first.count().main().isSplitByColour()
            ? ", and the same for each number of black queens"
            : "";
    return List.of(new TotalCheck(NAME, true, "both plans give the same total" + subtotals));
  }

  private TotalCheck failure(Difference difference, Snapshot stored) {
    String finding =
        "%s, the first plan gives %s and the second %s"
            .formatted(
                difference.where(),
                describe(difference.first(), first.count().main(), stored),
                describe(difference.second(), second.count().main(), stored));
    return new TotalCheck(NAME, false, finding);
  }

  /** Gives the sum, the units that no audit has confirmed, and who counted those. */
  private static String describe(Subtotal subtotal, Plan plan, Snapshot stored) {
    Evidence evidence = stored.of(plan);
    BitSet suspects = (BitSet) subtotal.blocks().clone();
    suspects.andNot(evidence.confirmed());
    Stream<String> units = Range.runsOf(suspects).map(run -> UnitNames.of(plan, run));
    Stream<String> hosts =
        suspects.stream().mapToObj(block -> evidence.record(block).orElseThrow().host());
    return subtotal.sum().orElseThrow()
        + (suspects.isEmpty()
            ? " (all confirmed by audits)"
            : " (unconfirmed units %s from %s)"
                .formatted(some(units), some(hosts.distinct().sorted())));
  }

  private static String some(Stream<String> names) {
    List<String> all = names.toList();
    String named = all.stream().limit(MAX_NAMED).collect(joining(","));
    return all.size() > MAX_NAMED ? named + " and more" : named;
  }
}
