package nqueens.count;

import java.math.BigInteger;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.IntStream;

/** The known values of one plan's blocks, each held once. */
public final class Ledger {
  private static final int PAGE = 1 << 10;

  private final Map<Integer, long[]> pages = new HashMap<>();
  private final BitSet known = new BitSet();
  private final SortedSet<String> kernels = new TreeSet<>();
  private BigInteger sum = BigInteger.ZERO;
  private double seconds;

  /** Enters the blocks of a task. */
  public void add(Report report) {
    report.tallies().forEach(tally -> add(tally, report.kernel()));
  }

  /** Enters the value of a block that has none yet. */
  public void add(Tally tally, String kernel) {
    int block = tally.block();
    if (known.get(block)) {
      throw new IllegalStateException("Block " + block + " was counted twice.");
    }
    known.set(block);
    pages.computeIfAbsent(block / PAGE, page -> new long[PAGE])[block % PAGE] = tally.value();
    sum = sum.add(BigInteger.valueOf(tally.value()));
    seconds += tally.micros() / 1e6;
    kernels.add(kernel);
  }

  /** Tells whether a block is known. */
  public boolean knows(int block) {
    return known.get(block);
  }

  /** Returns the value of a block that is known. */
  public long value(int block) {
    return Objects.requireNonNull(pages.get(block / PAGE))[block % PAGE];
  }

  /** Returns a copy of the set of known blocks. */
  public BitSet known() {
    return (BitSet) known.clone();
  }

  /** Returns the sum of the known blocks. */
  public BigInteger sum() {
    return sum;
  }

  /** Returns the sum of those of some blocks that are known. */
  public BigInteger sum(IntStream blocks) {
    return blocks
        .filter(this::knows)
        .mapToObj(block -> BigInteger.valueOf(value(block)))
        .reduce(BigInteger.ZERO, BigInteger::add);
  }

  /** Returns the core-seconds that the known blocks took. */
  public double seconds() {
    return seconds;
  }

  /** Returns the kernels that counted them. */
  public SortedSet<String> kernels() {
    return Collections.unmodifiableSortedSet(kernels);
  }
}
