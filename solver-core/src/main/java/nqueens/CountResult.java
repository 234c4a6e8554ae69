package nqueens;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import nqueens.board.Board;
import nqueens.checkpoint.Snapshot;
import nqueens.count.Count;
import nqueens.count.Engine;
import nqueens.count.Totals;
import nqueens.plan.Target;

/**
 * What is known of a count, after a run or from its checkpoints. A part is never given as the
 * total, and a total is given only if it passes its {@linkplain #checks checks}.
 *
 * <pre>{@code
 * CountResult result = Queens.counting(12).unique().run();
 * result.count();  // Optional[14200]
 * result.unique(); // Optional[1787]
 * }</pre>
 */
public final class CountResult {
  private final Coverage coverage;
  private final Optional<BigInteger> count;
  private final boolean includesUnique;
  private final Optional<BigInteger> unique;
  private final Optional<BigInteger> halfTurn;
  private final Optional<BigInteger> quarterTurn;
  private final Optional<SortedMap<Integer, BigInteger>> byBlackQueens;
  private final List<TotalCheck> checks;
  private final BigInteger partialCount;
  private final Engine engine;
  private final int planVersion;
  private final List<String> kernels;
  private final long unitsResumed;
  private final boolean timedOut;
  private final boolean doubleCheck;

  CountResult(
      Snapshot stored,
      Count counted,
      List<TotalCheck> checks,
      boolean includesUnique,
      Set<String> kernelsRun,
      long unitsResumed,
      boolean timedOut) {
    Totals totals = stored.totals(counted);
    this.timedOut = timedOut;
    this.checks = checks;
    this.includesUnique = includesUnique;
    this.unitsResumed = unitsResumed;
    coverage = new Coverage(stored, counted);
    Optional<Totals> trusted = isContradicted() ? Optional.empty() : Optional.of(totals);
    count = trusted.flatMap(Totals::all);
    unique = includesUnique ? trusted.flatMap(Totals::unique) : Optional.empty();
    halfTurn = trusted.flatMap(all -> all.total(Target.HALF_TURN));
    quarterTurn = trusted.flatMap(all -> all.total(Target.QUARTER_TURN));
    byBlackQueens = trusted.flatMap(Subtotal::byBlackQueens);
    doubleCheck = counted.isDoubleCheck();
    partialCount = totals.partial();
    engine = Engine.named(totals.count().main().id().engineName());
    planVersion = totals.count().main().id().version();
    kernels = List.copyOf(kernelsRun.isEmpty() ? totals.ledger(Target.ALL).kernels() : kernelsRun);
  }

  /**
   * Returns the number of solutions. It is empty while any unit is missing, as after a shard or a
   * timeout.
   */
  public Optional<BigInteger> count() {
    return count;
  }

  /** Returns the number of solutions up to symmetry, if that was asked for and is all there. */
  public Optional<BigInteger> unique() {
    return unique;
  }

  /**
   * Returns the number of solutions that a half turn maps to themselves. It is counted for {@link
   * #unique}, on a board that has that symmetry.
   */
  public Optional<BigInteger> halfTurn() {
    return halfTurn;
  }

  /** As {@link #halfTurn}, for a quarter turn. */
  public Optional<BigInteger> quarterTurn() {
    return quarterTurn;
  }

  /**
   * Splits the {@link #count} by the number of queens on the colour of the first square, leaving
   * out zeros. Only the parity engine gives it, on a plain board.
   */
  public Optional<SortedMap<Integer, BigInteger>> byBlackQueens() {
    return byBlackQueens;
  }

  /** Returns the checks that could be made, the strongest first. */
  public List<TotalCheck> checks() {
    return checks;
  }

  /**
   * Tells whether a check has failed, so that no total is given. A count and {@link Queens#status}
   * throw then, so only a {@link Campaign} shows it.
   */
  public boolean isContradicted() {
    return checks.stream().anyMatch(TotalCheck::withholdsTotal);
  }

  /**
   * Returns this result unless it {@linkplain #isContradicted is contradicted}.
   *
   * @throws IllegalStateException if it is, with what each failed check found
   */
  public CountResult requireUncontradicted() {
    TotalChecks.require(checks);
    return this;
  }

  /** Tells whether this is the count by the {@linkplain Counting#doubleCheck second plan}. */
  public boolean isDoubleCheck() {
    return doubleCheck;
  }

  /** Tells whether the count up to symmetry was asked for, or is stored. */
  public boolean includesUnique() {
    return includesUnique;
  }

  /** Returns the solutions of the units that are known. Over all shards it adds up to the count. */
  public BigInteger partialCount() {
    return partialCount;
  }

  /** Tells whether all that was asked for is there, and is not contradicted. */
  public boolean isComplete() {
    return coverage.isComplete() && !isContradicted();
  }

  /**
   * Tells whether a {@linkplain Counting#timeout timeout} left units of the run's shard uncounted.
   */
  public boolean timedOut() {
    return timedOut;
  }

  /** Returns the board. */
  public Board board() {
    return coverage.board();
  }

  /** Returns the engine that counted. */
  public Engine engine() {
    return engine;
  }

  /** Returns the version of the engine's plan, which all shards of a count must share. */
  public int planVersion() {
    return planVersion;
  }

  /**
   * Names the code paths that this run took, such as {@code vector-256}, in alphabetical order. If
   * it counted nothing, they are those of the stored records.
   */
  public List<String> kernels() {
    return kernels;
  }

  /** Returns the number of units that were stored before this call. */
  public long unitsResumed() {
    return unitsResumed;
  }

  /** Returns which units are known, and what the others will cost. */
  public Coverage coverage() {
    return coverage;
  }

  @Override
  public String toString() {
    return count
        .map(all -> all + " solutions")
        .orElse("incomplete: " + coverage.unitsDone() + " of " + coverage.unitsTotal() + " units");
  }
}
