package nqueens.checkpoint;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import nqueens.count.Report;
import nqueens.count.Shard;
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
 * @param executor Spark's name for the JVM that counted it; empty without Spark, and in format 1
 * @param shard the shard of the run that counted it; empty in format 1
 * @param time when the driver received it; empty in format 1
 */
public record StoredTally(
    Target target,
    Tally tally,
    String kernel,
    String host,
    String file,
    String executor,
    Optional<Shard> shard,
    Optional<Instant> time) {
  private static final int FIELDS_IN_FORMAT_1 = 8;
  private static final int FIELDS = 11;

  /** Makes a record of format 1. */
  public StoredTally(Target target, Tally tally, String kernel, String host, String file) {
    this(target, tally, kernel, host, file, "", Optional.empty(), Optional.empty());
  }

  static String line(String planKey, Report report, Tally tally, Shard shard, Instant time) {
    return CheckedLine.of(
        report.target().label(),
        planKey,
        Integer.toString(tally.block()),
        Long.toString(tally.value()),
        Long.toString(tally.micros()),
        Version.NUMBER,
        CheckedLine.field(report.kernel()),
        CheckedLine.field(report.host()),
        CheckedLine.field(report.executor()),
        shard.toString(),
        Long.toString(time.toEpochMilli()));
  }

  /** Returns the key of the plan that an intact record belongs to. */
  static String planKey(List<String> fields) {
    return fields.size() == FIELDS || fields.size() == FIELDS_IN_FORMAT_1 ? fields.get(1) : "";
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
    Target target = plan.id().target();
    String kernel = CheckedLine.field(fields.get(6));
    String host = CheckedLine.field(fields.get(7));
    if (fields.size() == FIELDS_IN_FORMAT_1) {
      return new StoredTally(target, tally, kernel, host, file);
    }
    return new StoredTally(
        target,
        tally,
        kernel,
        host,
        file,
        CheckedLine.field(fields.get(8)),
        Optional.of(RunEvent.shard(fields.get(9))),
        Optional.of(RunEvent.time(fields.get(10))));
  }
}
