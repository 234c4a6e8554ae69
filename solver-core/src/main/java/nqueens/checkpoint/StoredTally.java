package nqueens.checkpoint;

import java.util.List;
import nqueens.count.Report;
import nqueens.count.Tally;
import nqueens.count.Version;
import nqueens.plan.Target;

/**
 * A record of a checkpoint, as it was read.
 *
 * @param target names its plan
 * @param tally the block, its value and its CPU time
 * @param kernel the code path that counted it
 * @param host the machine that counted it
 * @param file where it is stored
 */
public record StoredTally(Target target, Tally tally, String kernel, String host, String file) {
  private static final int FIELDS = 8;

  static String line(String planKey, Report report, Tally tally) {
    return CheckedLine.of(
        report.target().label(),
        planKey,
        Integer.toString(tally.block()),
        Long.toString(tally.value()),
        Long.toString(tally.micros()),
        Version.NUMBER,
        CheckedLine.field(report.kernel()),
        CheckedLine.field(report.host()));
  }

  /** Returns the key of the plan that an intact record belongs to. */
  static String planKey(List<String> fields) {
    return fields.size() == FIELDS ? fields.get(1) : "";
  }

  /**
   * Reads the fields of an intact record.
   *
   * @throws IllegalArgumentException if they are malformed, or do not fit the plan
   */
  static StoredTally parse(List<String> fields, StoredPlan plan, String file) {
    Tally tally =
        new Tally(
            Integer.parseInt(fields.get(2)),
            Long.parseLong(fields.get(3)),
            Long.parseLong(fields.get(4)));
    if (!plan.hasBlock(tally.block()) || tally.value() < 0 || tally.micros() < 0) {
      throw new IllegalArgumentException("A number is out of range");
    }
    return new StoredTally(
        plan.id().target(),
        tally,
        CheckedLine.field(fields.get(6)),
        CheckedLine.field(fields.get(7)),
        file);
  }
}
