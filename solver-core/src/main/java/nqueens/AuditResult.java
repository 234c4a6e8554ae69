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
 *
 * @param mismatches the values that this audit's recounts contradict
 * @param unitsRecounted the units that were counted again
 * @param unitsSkipped those that were left out because a stored audit confirms them
 * @param seed repeats the sample, unless records were left out or drawn last
 * @param repair what was set aside
 * @param coverage which units count after the audit, and which files are damaged
 * @param checks the checks that could then be made on all that is stored
 * @param madeGood whether no unit waits because of a distrusted host, and no damaged file has left
 *     units of its shard missing
 */
public record AuditResult(
    List<AuditMismatch> mismatches,
    long unitsRecounted,
    long unitsSkipped,
    long seed,
    Repair repair,
    Coverage coverage,
    List<TotalCheck> checks,
    boolean madeGood) {
  /**
   * Tells whether every recount was equal, every check passed, and all is {@link #madeGood}. Gaps
   * alone pass, so a shard or a running count can be audited, once it has a record.
   */
  public boolean passed() {
    return allEqual()
        && checks.stream().noneMatch(TotalCheck::withholdsTotal)
        && madeGood
        && (unitsRecounted + unitsSkipped > 0 || coverage.unitsTotal() == 0);
  }

  /** Tells whether a repair has set something aside, and left nothing that may be wrong. */
  public boolean isRepaired() {
    return !repair.equals(Repair.NONE)
        && checks.stream().noneMatch(TotalCheck::withholdsTotal)
        && mismatches.stream().allMatch(wrong -> repair.hosts().contains(wrong.stored().host()));
  }

  /** Tells whether every recounted block has only values that equal the recount. */
  public boolean allEqual() {
    return mismatches.isEmpty();
  }
}
