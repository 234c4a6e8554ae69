package nqueens;

import java.util.List;
import nqueens.checkpoint.Repair;

/**
 * What an audit found.
 *
 * <pre>{@code
 * AuditResult audit = Queens.auditing(Path.of("q16")).all().run();
 * boolean proven = audit.passed() && audit.coverage().isComplete();
 * }</pre>
 */
public final class AuditResult {
  /** What was counted again. */
  record Recount(
      long units, long unitsSkipped, List<AuditMismatch> mismatches, boolean allEqual, long seed) {}

  private final Coverage coverage;
  private final Recount recount;
  private final List<TotalCheck> checks;
  private final boolean damageMadeGood;
  private final Repair repair;

  AuditResult(
      Coverage coverage,
      Recount recount,
      List<TotalCheck> checks,
      boolean damageMadeGood,
      Repair repair) {
    this.coverage = coverage;
    this.recount = recount;
    this.checks = checks;
    this.damageMadeGood = damageMadeGood;
    this.repair = repair;
  }

  /**
   * Tells whether every recount was equal, every check passed, and no damaged file has left units
   * of its shard missing. Gaps alone pass, so a shard or a running count can be audited, once it
   * has a record.
   */
  public boolean passed() {
    return allEqual()
        && checks.stream().allMatch(TotalCheck::passed)
        && damageMadeGood
        && (unitsRecounted() + unitsSkipped() > 0 || coverage.unitsTotal() == 0);
  }

  /**
   * Returns what was set aside. The {@link #coverage} and the {@link #checks} are from after it.
   */
  public Repair repair() {
    return repair;
  }

  /** Returns the number of units that were left out because a stored audit confirms them. */
  public long unitsSkipped() {
    return recount.unitsSkipped();
  }

  /** Returns the checks that could be made on all that is stored. */
  public List<TotalCheck> checks() {
    return checks;
  }

  /** Tells whether every recounted block has only records with the recounted value. */
  public boolean allEqual() {
    return recount.allEqual();
  }

  /** Returns the records that the recount contradicts. */
  public List<AuditMismatch> mismatches() {
    return recount.mismatches();
  }

  /** Returns the number of units that were counted again. */
  public long unitsRecounted() {
    return recount.units();
  }

  /** Returns which units are stored, and which files are damaged. */
  public Coverage coverage() {
    return coverage;
  }

  /** Returns the seed, which repeats the sample unless records were left out or drawn last. */
  public long seed() {
    return recount.seed();
  }
}
