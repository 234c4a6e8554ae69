package nqueens.checkpoint;

import java.time.Instant;
import java.util.List;
import nqueens.count.Shard;

/** What a checkpoint says of one run of a count: its shard, and when it started. */
record StoredRun(Shard shard, Instant started) {
  static final String TAG = "run";

  /**
   * Reads an intact run line.
   *
   * @throws IllegalArgumentException if it is malformed
   */
  static StoredRun parse(String line) {
    List<String> fields = CheckedLine.fields(line);
    if (fields.size() != 3) {
      throw new IllegalArgumentException("A run has three fields");
    }
    return new StoredRun(shard(fields.get(1)), time(fields.get(2)));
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
    return CheckedLine.of(TAG, shard.toString(), Long.toString(started.toEpochMilli()));
  }
}
