package nqueens.checkpoint;

import java.util.List;
import nqueens.count.Fault;

/** The line that records a failed self-check. */
final class FaultLine {
  static final String TAG = "fault";
  private static final int FIELDS = 6;

  private FaultLine() {}

  static String of(String planKey, Fault fault) {
    return CheckedLine.of(
        TAG,
        planKey,
        Integer.toString(fault.block()),
        CheckedLine.field(fault.host()),
        Long.toString(fault.time().toEpochMilli()),
        CheckedLine.words(fault.finding()));
  }

  /**
   * Reads the fields of an intact line.
   *
   * @throws IllegalArgumentException if they are malformed
   */
  static Fault parse(List<String> fields, StoredPlan plan) {
    if (fields.size() != FIELDS) {
      throw new IllegalArgumentException("A fault has the wrong number of fields");
    }
    return new Fault(
        plan.id().target(),
        Integer.parseInt(fields.get(2)),
        CheckedLine.field(fields.get(3)),
        CheckedLine.words(fields.get(5)),
        RunEvent.time(fields.get(4)));
  }
}
