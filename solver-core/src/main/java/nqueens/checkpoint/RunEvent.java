package nqueens.checkpoint;

import java.time.Instant;
import java.util.List;
import nqueens.count.Shard;

/** The start or the stop of one run of a shard. A run that is killed leaves no stop. */
record RunEvent(boolean isStop, Shard shard, Instant time, boolean doubleCheck) {
  private static final String START = "start";
  private static final String STOP = "stop";

  static boolean isEvent(String line) {
    return line.startsWith(START) || line.startsWith(STOP);
  }

  /**
   * Reads an intact line.
   *
   * @throws IllegalArgumentException if it is malformed
   */
  static RunEvent parse(String line) {
    List<String> fields = CheckedLine.fields(line);
    boolean doubleCheck = fields.size() == 4 && fields.get(3).equals(StoredTally.DOUBLE_CHECK);
    if (fields.size() != 3 && !doubleCheck) {
      throw new IllegalArgumentException("An event has a shard, a time, and at most its plan");
    }
    return new RunEvent(
        line.startsWith(STOP), shard(fields.get(1)), time(fields.get(2)), doubleCheck);
  }

  /** Unlike {@link Shard#parse}, this takes every shard that a program can name. */
  static Shard shard(String field) {
    int slash = Math.max(0, field.indexOf('/'));
    return new Shard(
        Integer.parseInt(field.substring(0, slash)), Integer.parseInt(field.substring(slash + 1)));
  }

  static Instant time(String field) {
    return Instant.ofEpochMilli(Long.parseLong(field));
  }

  String line() {
    String fields = (isStop ? STOP : START) + "\t" + shard + "\t" + time.toEpochMilli();
    return doubleCheck ? CheckedLine.of(fields, StoredTally.DOUBLE_CHECK) : CheckedLine.of(fields);
  }
}
