package nqueens.checkpoint;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import nqueens.count.Shard;
import nqueens.count.Tally;
import nqueens.support.Labels;

/**
 * A value that some host gave for a block: a count's record, or an audit's recount.
 *
 * @param micros its CPU time
 * @param millis when the driver received it, or 0 in format 1
 */
public record StoredTally(int block, long value, long micros, long millis, Origin origin)
    implements Entry {
  static final String DOUBLE_CHECK = "double-check";

  private static final int FIELDS_IN_FORMAT_1 = 8;
  private static final int FIELDS = 11;

  /** How a value came about. The label of each but the first starts its line. */
  public enum Kind {
    /** A count. */
    RECORD,
    /** A count by a distrusted host, of a block that had been counted before. */
    AGAIN,
    /** A recount by the auditor. */
    AUDIT,
    /** A recount by the usual counter. */
    QUICK
  }

  /** What many values have in common. They share it, as a driver holds a million of them. */
  record Origin(
      StoredPlan plan,
      Kind kind,
      String program,
      String kernel,
      String host,
      String executor,
      Optional<Shard> shard,
      String folder,
      String file) {}

  /** Reads a line of a file, and shares the origins of that file's other lines. */
  static StoredTally parse(
      List<String> fields, StoredPlan plan, String folder, String file, Map<String, Origin> seen) {
    boolean format1 = fields.size() == FIELDS_IN_FORMAT_1;
    Entry.require(fields, format1 ? FIELDS_IN_FORMAT_1 : FIELDS);
    long value = Long.parseLong(fields.get(3));
    long micros = Long.parseLong(fields.get(4));
    if (value < 0 || micros < 0) {
      throw new IllegalArgumentException("A number is out of range");
    }
    String source = String.join("\t", fields.subList(5, Math.min(fields.size(), FIELDS - 1)));
    Origin origin =
        seen.computeIfAbsent(
            fields.get(0) + plan.key() + source,
            unused ->
                new Origin(
                    plan,
                    kind(fields.get(0), plan),
                    CheckedLine.field(fields.get(5)).intern(),
                    CheckedLine.field(fields.get(6)).intern(),
                    CheckedLine.field(fields.get(7)).intern(),
                    format1 ? "" : CheckedLine.field(fields.get(8)).intern(),
                    format1 ? Optional.empty() : Optional.of(Shard.parse(fields.get(9))),
                    folder,
                    file));
    return new StoredTally(
        plan.block(fields.get(2)),
        value,
        micros,
        format1 ? 0 : Long.parseLong(fields.get(10)),
        origin);
  }

  private static Kind kind(String tag, StoredPlan plan) {
    for (Kind kind : Kind.values()) {
      if (tag.equals(tag(kind, plan))) {
        return kind;
      }
    }
    throw new IllegalArgumentException("A line is of no known kind");
  }

  private static String tag(Kind kind, StoredPlan plan) {
    if (kind != Kind.RECORD) {
      return Labels.of(kind);
    }
    return plan.id().isDoubleCheck() ? DOUBLE_CHECK : plan.id().target().label();
  }

  @Override
  public String line() {
    return CheckedLine.of(
        tag(kind(), plan()),
        plan().key(),
        block,
        value,
        micros,
        program(),
        kernel(),
        host(),
        executor(),
        shard().orElse(Shard.WHOLE),
        millis);
  }

  /** Tells whether two values of one block are the same line, which was stored twice. */
  boolean isCopyOf(StoredTally other) {
    return value == other.value
        && micros == other.micros
        && millis == other.millis
        && kind() == other.kind()
        && host().equals(other.host());
  }

  StoredPlan plan() {
    return origin.plan();
  }

  /** Returns the block, its value and its CPU time. */
  public Tally tally() {
    return new Tally(block, value, micros);
  }

  /** Names the units of its block, as in {@code 17} or {@code half-turn:0-15}. */
  public String units() {
    return plan().name(block);
  }

  /** Tells whether it belongs to the second plan. */
  public boolean doubleCheck() {
    return plan().id().isDoubleCheck();
  }

  /** Tells how it came about. */
  public Kind kind() {
    return origin.kind();
  }

  /** Tells whether it is an audit's recount, which is compared and never added up. */
  public boolean audit() {
    return kind() == Kind.AUDIT || kind() == Kind.QUICK;
  }

  /** Returns the version of the program that counted it. */
  public String program() {
    return origin.program();
  }

  /** Returns the code path that counted it. */
  public String kernel() {
    return origin.kernel();
  }

  /** Returns the machine that counted it. */
  public String host() {
    return origin.host();
  }

  /** Returns Spark's name for the JVM that counted it; empty without Spark, and in format 1. */
  public String executor() {
    return origin.executor();
  }

  /** Returns the shard of the run that counted it; empty in format 1. */
  public Optional<Shard> shard() {
    return origin.shard();
  }

  /** Returns when the driver received it; empty in format 1. */
  public Optional<Instant> time() {
    return shard().map(any -> Instant.ofEpochMilli(millis));
  }

  /** Returns where it was read from; empty if it was counted just now. */
  public String file() {
    return origin.file();
  }

  @Override
  public String toString() {
    return "%s for block %s, from host %s in %s".formatted(value, block, host(), file());
  }
}
