package nqueens.count;

import static java.util.Objects.requireNonNull;

import java.math.BigInteger;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import nqueens.board.Symmetry;
import nqueens.plan.Plan;
import nqueens.plan.Target;

/**
 * What is known of a count. It gives no total until every unit of that total is there. It only adds
 * up: the operations of {@code Queens} also check a total before they give it.
 */
public final class Totals {
  private final Count count;
  private final Map<Target, Ledger> ledgers = new EnumMap<>(Target.class);

  /** Starts from a ledger for each plan. */
  public Totals(Count count, Function<Plan, Ledger> ledgerOf) {
    this.count = count;
    count.plans().forEach(plan -> ledgers.put(plan.id().target(), ledgerOf.apply(plan)));
  }

  /** Returns what is being counted. */
  public Count count() {
    return count;
  }

  /** Returns the number of solutions, once it is known. */
  public Optional<BigInteger> all() {
    return total(Target.ALL);
  }

  /**
   * Returns the number of solutions up to the rotations and reflections that map the board to
   * itself, once it is known. It needs {@link Count#withUnique}.
   */
  public Optional<BigInteger> unique() {
    if (count.board().size() == 1) {
      return all();
    }
    // Burnside's lemma. No reflection fixes a solution.
    return all().flatMap(all -> fixedByTurns(this::total).map(all::add)).map(this::perSymmetry);
  }

  /** Adds up the solutions that each turn of the board fixes, if a source has them all. */
  public Optional<BigInteger> fixedByTurns(Function<Target, Optional<BigInteger>> source) {
    Optional<BigInteger> fixed = Optional.of(BigInteger.ZERO);
    for (Target turn : count.turns()) {
      // Both quarter turns fix the same ones.
      int shift = turn == Target.QUARTER_TURN ? 1 : 0;
      fixed = fixed.flatMap(sum -> source.apply(turn).map(more -> sum.add(more.shiftLeft(shift))));
    }
    return fixed;
  }

  /** Returns the total of a target, if the count has a plan for it and every unit is there. */
  public Optional<BigInteger> total(Target target) {
    boolean whole =
        ledgers.containsKey(target) && missing(count.plan(target), Shard.WHOLE).isEmpty();
    return whole ? Optional.of(sum(target)) : Optional.empty();
  }

  /** Returns the solutions of a target's known units. In a table, each has a queen in row 1. */
  public BigInteger sum(Target target) {
    return tableSoFar()
        .map(rows -> rows.get(0).stream().reduce(BigInteger.ZERO, BigInteger::add))
        .orElse(ledger(target).sum());
  }

  /** Returns the solutions with a queen on each square, if that is asked and all is there. */
  public Optional<List<List<BigInteger>>> table() {
    return tableSoFar().filter(rows -> isComplete());
  }

  private Optional<List<List<BigInteger>>> tableSoFar() {
    return count.main() instanceof QuestionPlan plan && count.question().isTable()
        ? Optional.of(plan.table(ledger(Target.ALL)))
        : Optional.empty();
  }

  /** Tells whether every unit of every plan is there. */
  public boolean isComplete() {
    return missing(Shard.WHOLE).isEmpty();
  }

  /** Returns the number of units that are there, over all plans. */
  public long unitsDone() {
    return unitsTotal() - missing(Shard.WHOLE).units();
  }

  /** Returns the number of units of all plans. */
  public long unitsTotal() {
    return count.plans().stream().mapToLong(Plan::size).sum();
  }

  /** Returns the core-seconds that the units so far took. */
  public double secondsSpent() {
    return ledgers.values().stream().mapToDouble(Ledger::seconds).sum();
  }

  /**
   * Predicts the core-seconds of some work, from how the units so far compared with their
   * prediction.
   */
  public double predictSeconds(Work work, RunSettings settings) {
    double seconds = 0;
    for (Work.Part part : work.parts()) {
      Blocks blocks = new Blocks(part.plan());
      Ledger ledger = ledger(part.plan().id().target());
      // Adding a second to both times keeps the first units, which run before the JIT has
      // compiled the kernels, from setting the ratio.
      double ratio = (ledger.seconds() + 1) / (blocks.cost(ledger.known()) + 1);
      seconds += blocks.cost(part.blocks()) * ratio * Work.slowdown(part, settings);
    }
    return seconds;
  }

  /** Returns the blocks of a shard that are not there. */
  public Work missing(Shard shard) {
    return Work.of(count, plan -> missing(plan, shard));
  }

  /** Returns the ledger of one of the count's plans. */
  public Ledger ledger(Target target) {
    return requireNonNull(ledgers.get(target));
  }

  private BitSet missing(Plan plan, Shard shard) {
    BitSet blocks = shard.of(plan);
    blocks.andNot(ledger(plan.id().target()).known());
    return blocks;
  }

  private BigInteger perSymmetry(BigInteger fixed) {
    BigInteger symmetries = BigInteger.valueOf(Symmetry.of(count.board()).size());
    if (fixed.mod(symmetries).signum() != 0) {
      throw new IllegalStateException(
          "The totals contradict each other: the symmetries fix %s solutions, which %s does not divide."
              .formatted(fixed, symmetries));
    }
    return fixed.divide(symmetries);
  }
}
