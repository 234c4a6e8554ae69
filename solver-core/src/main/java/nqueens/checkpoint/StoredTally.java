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
 * @param program the version of the program that counted it
 * @param doubleCheck whether it belongs to the second plan
 * @param audit whether it is an audit's recount, which is compared and never added up
 */
public record StoredTally(
    Target target,
    Tally tally,
    String kernel,
    String host,
    String file,
    String executor,
    Optional<Shard> shard,
    Optional<Instant> time,
    String program,
    boolean doubleCheck,
    boolean audit) {
  /** The first field of a recount. That of another record is its target, or the next constant. */
  static final String AUDIT = "audit";

  static final String DOUBLE_CHECK = "double-check";

  private static final int FIELDS_IN_FORMAT_1 = 8;
  private static final int FIELDS = 11;

  /** Makes a record of format 1. */
  public StoredTally(Target target, Tally tally, String kernel, String host, String file) {
    this(
        target,
        tally,
        kernel,
        host,
        file,
        "",
        Optional.empty(),
        Optional.empty(),
        "",
        false,
        false);
  }

  static String line(
      String tag, String planKey, Report report, Tally tally, Shard shard, Instant time) {
    return CheckedLine.of(
        tag,
        planKey,
        Integer.toString(tally.block()),
        Long.toString(tally.value()),
        Long.toString(tally.micros()),
        Version.BUILD,
        CheckedLine.field(report.kernel()),
        CheckedLine.field(report.host()),
        CheckedLine.field(report.executor()),
        shard.toString(),
        Long.toString(time.toEpochMilli()));
  }

  /**
   * Reads the fields of an intact record.
   *
   * @throws IllegalArgumentException if they are malformed, or do not fit the plan
   */
  static StoredTally parse(List<String> fields, StoredPlan plan, String file) {
    boolean format1 = fields.size() == FIELDS_IN_FORMAT_1;
    if (!format1 && fields.size() != FIELDS) {
      throw new IllegalArgumentException("A record has the wrong number of fields");
    }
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
        file,
        format1 ? "" : CheckedLine.field(fields.get(8)),
        format1 ? Optional.empty() : Optional.of(RunEvent.shard(fields.get(9))),
        format1 ? Optional.empty() : Optional.of(RunEvent.time(fields.get(10))),
        CheckedLine.field(fields.get(5)),
        plan.id().isDoubleCheck(),
        fields.get(0).equals(AUDIT));
  }
}
