package nqueens.backtrack;

import java.math.BigInteger;
import java.util.Objects;
import java.util.function.DoubleConsumer;
import java.util.function.ToLongBiFunction;
import nqueens.plan.CounterSettings;
import nqueens.plan.Plan;
import nqueens.plan.PlanId;
import nqueens.plan.UnitCounter;
import nqueens.search.Cancellation;

/**
 * The prefixes of one depth as units. Unit i is prefix i × stride modulo their number, with a
 * stride near the golden section. Any range of units is then an even sample of the tree, so equal
 * ranges cost about the same, although single prefixes differ widely.
 */
final class BacktrackPlan implements Plan {
  // Checkpoints depend on these four constants, so they are frozen with version 1 of the plan.
  private static final BigInteger GOLDEN_SECTION = new BigInteger("9E3779B97F4A7C15", 16);
  private static final long USUAL_BLOCKS = 1 << 12;
  private static final long USUAL_MAX_BLOCK_SIZE = 1 << 13;
  private static final long MAX_BLOCKS = 1 << 24;

  private static final double SECONDS_TO_LOAD = 3e-7;

  private final PlanId id;
  private final SearchTree tree;
  private final double seconds;
  private final long size;
  private final BigInteger stride;

  BacktrackPlan(PlanId id, SearchTree tree, double seconds) {
    this.id = id;
    this.tree = tree;
    this.seconds = seconds;
    size = tree.prefixes(id.depth());
    stride = strideFor(BigInteger.valueOf(size));
  }

  @Override
  public PlanId id() {
    return id;
  }

  @Override
  public long size() {
    return size;
  }

  @Override
  public long blockSize() {
    long usual = Math.min(size / USUAL_BLOCKS, USUAL_MAX_BLOCK_SIZE);
    return Math.max(usual, size / MAX_BLOCKS + 1);
  }

  @Override
  public double cost(long from, long to) {
    Objects.checkFromToIndex(from, to, size);
    return (to - from) * (seconds / Math.max(1, size) + SECONDS_TO_LOAD);
  }

  @Override
  public long minimumMemory() {
    return 1 << 20;
  }

  @Override
  public UnitCounter counter(CounterSettings settings) {
    return counter("bitboard", new BitboardSearch(tree.target())::count);
  }

  @Override
  public UnitCounter auditor(CounterSettings settings) {
    return counter("column-domains", new ColumnAuditor(tree.masks(), tree.target())::count);
  }

  @Override
  public double auditSlowdown(long from, long to) {
    return 3;
  }

  Prefix newPrefix() {
    return tree.newPrefix();
  }

  /** Fills in the prefix of a unit, and returns its weight: 0 if the unit is empty. */
  int load(long unit, Prefix prefix) {
    BigInteger scattered = BigInteger.valueOf(Objects.checkIndex(unit, size)).multiply(stride);
    return tree.load(id.depth(), scattered.mod(BigInteger.valueOf(size)).longValue(), prefix);
  }

  /** A stride with no factor in common with the size reaches every prefix exactly once. */
  private static BigInteger strideFor(BigInteger size) {
    BigInteger stride = size.multiply(GOLDEN_SECTION).shiftRight(Long.SIZE);
    while (!stride.gcd(size).equals(BigInteger.ONE)) {
      stride = stride.add(BigInteger.ONE);
    }
    return stride;
  }

  private UnitCounter counter(String kernel, ToLongBiFunction<Prefix, Cancellation> search) {
    Prefix prefix = newPrefix();
    return new UnitCounter() {
      @Override
      public long count(long unit, Cancellation cancellation, DoubleConsumer progress) {
        cancellation.check();
        long weight = load(unit, prefix);
        return weight == 0
            ? 0
            : Math.multiplyExact(weight, search.applyAsLong(prefix, cancellation));
      }

      @Override
      public String kernel() {
        return kernel;
      }
    };
  }
}
