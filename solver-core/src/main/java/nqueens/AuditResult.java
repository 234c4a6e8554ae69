package nqueens;

import java.util.List;
import nqueens.checkpoint.Repair;
import nqueens.checkpoint.Snapshot;
import nqueens.count.Count;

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
  record Recount(long units, long unitsSkipped, List<AuditMismatch> mismatches, long seed) {}

  private final Coverage coverage;
  private final Recount recount;
  private final List<TotalCheck> checks;
  private final boolean madeGood;
  private final Repair repair;

  AuditResult(Snapshot stored, Count count, Recount recount, Repair repair) {
    this.recount = recount;
    this.repair = repair;
    coverage = new Coverage(stored, count);
    checks = TotalChecks.of(stored, count);
    madeGood =
        stored.isDamageMadeGood(count)
            && stored.distrusted().keySet().stream().noneMatch(stored::waitsFor);
  }

  /**
   * Tells whether every recount was equal, every check passed, no unit of a distrusted host is
   * still to be counted again, and no damaged file has left units of its shard missing. Gaps alone
   * pass, so a shard or a running count can be audited, once it has a record.
   */
  public boolean passed() {
    return allEqual()
        && checks.stream().noneMatch(TotalCheck::withholdsTotal)
        && madeGood
        && (unitsRecounted() + unitsSkipped() > 0 || coverage.unitsTotal() == 0);
  }

  /** Tells whether a repair has set something aside, and left nothing that may be wrong. */
  public boolean isRepaired() {
    return !repair.equals(Repair.NONE)
        && checks.stream().noneMatch(TotalCheck::withholdsTotal)
        && mismatches().stream().allMatch(wrong -> repair.hosts().contains(wrong.stored().host()));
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
    return mismatches().isEmpty();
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
