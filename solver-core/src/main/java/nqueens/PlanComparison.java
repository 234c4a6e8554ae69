package nqueens;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.stream.Stream;
import nqueens.checkpoint.Checkpoint;
import nqueens.count.Blocks;
import nqueens.count.Range;
import nqueens.count.Shard;
import nqueens.count.Totals;
import nqueens.internal.operation.Subtotal;
import nqueens.internal.operation.UnitNames;
import nqueens.plan.Plan;
import nqueens.plan.Target;

/**
 * Compares a count with its second plan. The plans share no unit, so the least that can be compared
 * is the solutions with one number of black queens.
 */
final class PlanComparison {
  private static final String NAME = "double-check";
  private static final int MAX_NAMED = 8;

  private final Checkpoint first;
  private final Checkpoint second;
  private final Totals firstTotals;
  private final Totals secondTotals;

  private PlanComparison(Checkpoint first, Checkpoint second) {
    this.first = first;
    this.second = second;
    firstTotals = first.totals(first.count());
    secondTotals = second.totals(second.count());
  }

  /**
   * Gives a failure for each subtotal that differs, or else a pass once both plans are complete.
   */
  static List<TotalCheck> of(Checkpoint stored) {
    Checkpoint other = stored.otherPlan();
    if (stored.mainPlan().isEmpty() || other.mainPlan().isEmpty()) {
      return List.of();
    }
    return stored.isDoubleCheck()
        ? new PlanComparison(other, stored).verdict()
        : new PlanComparison(stored, other).verdict();
  }

  private List<TotalCheck> verdict() {
    SortedMap<Integer, Subtotal> ofFirst = Subtotal.allOf(firstTotals);
    SortedMap<Integer, Subtotal> ofSecond = Subtotal.allOf(secondTotals);
    List<String> differences = new ArrayList<>();
    ofFirst.forEach(
        (queens, one) ->
            difference(where(queens), one, requireNonNull(ofSecond.get(queens)))
                .ifPresent(differences::add));
    if (ofFirst.isEmpty()) {
      difference("in all", whole(firstTotals), whole(secondTotals)).ifPresent(differences::add);
    }
    if (!differences.isEmpty() || firstTotals.all().isEmpty() || secondTotals.all().isEmpty()) {
      return differences.stream().map(finding -> new TotalCheck(NAME, false, finding)).toList();
    }
    String subtotals = ofFirst.isEmpty() ? "" : ", and the same for each number of black queens";
    return List.of(new TotalCheck(NAME, true, "both plans give the same total" + subtotals));
  }

  private String where(int queens) {
    return firstTotals.count().board().size() % 2 == 0
        ? "with " + queens + " queens in the larger colour"
        : "with " + queens + " black queens";
  }

  private static Subtotal whole(Totals totals) {
    return new Subtotal(Shard.WHOLE.of(new Blocks(totals.count().main()).count()), totals.all());
  }

  private Optional<String> difference(String where, Subtotal one, Subtotal other) {
    if (one.sum().isEmpty() || other.sum().isEmpty() || one.sum().equals(other.sum())) {
      return Optional.empty();
    }
    return Optional.of(
        "%s, the first plan gives %s (%s) and the second %s (%s)"
            .formatted(
                where,
                one.sum().get(),
                suspects(first, one),
                other.sum().get(),
                suspects(second, other)));
  }

  /** Names the units of a subtotal that no audit has confirmed, and who counted them. */
  private static String suspects(Checkpoint stored, Subtotal subtotal) {
    BitSet suspects = (BitSet) subtotal.units().clone();
    suspects.andNot(stored.audits(Target.ALL).confirmed());
    if (suspects.isEmpty()) {
      return "all confirmed by audits";
    }
    Plan plan = stored.count().main();
    Stream<String> units = Range.runsOf(suspects).map(run -> UnitNames.of(plan, run));
    Stream<String> hosts =
        suspects.stream()
            .mapToObj(block -> stored.host(Target.ALL, block).orElseThrow())
            .distinct()
            .sorted();
    return "unconfirmed units " + some(units) + " from " + some(hosts);
  }

  private static String some(Stream<String> names) {
    List<String> all = names.toList();
    String named = all.stream().limit(MAX_NAMED).collect(joining(","));
    return all.size() > MAX_NAMED ? named + " and more" : named;
  }
}
