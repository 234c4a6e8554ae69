package nqueens;

import java.util.List;

/**
 * What an audit found.
 *
 * <pre>{@code
 * AuditResult audit = Queens.auditing(Path.of("q16")).all().run();
 * boolean proven = audit.passed() && audit.coverage().isComplete();
 * }</pre>
 */
public final class AuditResult {
  private final Coverage coverage;
  private final long unitsRecounted;
  private final boolean allEqual;
  private final List<AuditMismatch> mismatches;
  private final List<TotalCheck> checks;
  private final boolean damageMadeGood;
  private final long seed;

  AuditResult(
      Coverage coverage,
      long unitsRecounted,
      boolean allEqual,
      List<AuditMismatch> mismatches,
      List<TotalCheck> checks,
      boolean damageMadeGood,
      long seed) {
    this.coverage = coverage;
    this.unitsRecounted = unitsRecounted;
    this.allEqual = allEqual;
    this.mismatches = mismatches;
    this.checks = checks;
    this.damageMadeGood = damageMadeGood;
    this.seed = seed;
  }

  /**
   * Tells whether every recount was equal, every check passed, and no damaged file has left units
   * of its shard missing. Gaps alone pass, so a shard or a running count can be audited, once it
   * has a record.
   */
  public boolean passed() {
    return allEqual
        && checks.stream().allMatch(TotalCheck::passed)
        && damageMadeGood
        && (unitsRecounted > 0 || coverage.isComplete());
  }

  /** Returns the checks on the totals that are complete. */
  public List<TotalCheck> checks() {
    return checks;
  }

  /** Tells whether every recounted block has only records with the recounted value. */
  public boolean allEqual() {
    return allEqual;
  }

  /** Returns the records that the recount contradicts. */
  public List<AuditMismatch> mismatches() {
    return mismatches;
  }

  /** Returns the number of units that were counted again. */
  public long unitsRecounted() {
    return unitsRecounted;
  }

  /** Returns which units are stored, and which files are damaged. */
  public Coverage coverage() {
    return coverage;
  }

  /** Returns the seed that repeats the sample. */
  public long seed() {
    return seed;
  }
}
