package nqueens.checkpoint;

import java.time.Instant;
import java.util.List;
import nqueens.count.Fault;
import nqueens.count.Shard;
import nqueens.support.Labels;
import nqueens.support.Setting;

/**
 * What one line of a checkpoint says. Each {@code parse} takes the fields of an intact line, and
 * throws {@link IllegalArgumentException} if they are malformed.
 */
sealed interface Entry
    permits StoredPlan,
        StoredTally,
        Entry.Event,
        Entry.Failure,
        Entry.Verdict,
        Entry.Distrust,
        Entry.Damage {
  String line();

  /** The start or the stop of one run of a shard. A run that is killed leaves no stop. */
  record Event(boolean isStop, Shard shard, Instant time, boolean doubleCheck) implements Entry {
    static final String START = "start";
    static final String STOP = "stop";

    static Event parse(List<String> fields) {
      boolean doubleCheck = fields.size() == 4 && fields.get(3).equals(StoredTally.DOUBLE_CHECK);
      require(fields, doubleCheck ? 4 : 3);
      return new Event(
          fields.get(0).equals(STOP),
          Shard.parse(fields.get(1)),
          timeOf(fields.get(2)),
          doubleCheck);
    }

    @Override
    public String line() {
      String fields = (isStop ? STOP : START) + "\t" + shard + "\t" + time.toEpochMilli();
      return doubleCheck
          ? CheckedLine.of(fields, StoredTally.DOUBLE_CHECK)
          : CheckedLine.of(fields);
    }
  }

  /** A self-check that failed. */
  record Failure(StoredPlan plan, Fault fault) implements Entry {
    static final String TAG = "fault";

    static Failure parse(List<String> fields, StoredPlan plan) {
      require(fields, 6);
      return new Failure(
          plan,
          new Fault(
              plan.id().target(),
              plan.block(fields.get(2)),
              CheckedLine.field(fields.get(3)),
              CheckedLine.words(fields.get(5)),
              timeOf(fields.get(4))));
    }

    @Override
    public String line() {
      return CheckedLine.of(
          TAG,
          plan.key(),
          fault.block(),
          CheckedLine.field(fault.host()),
          fault.time().toEpochMilli(),
          CheckedLine.words(fault.finding()));
    }
  }

  /** A value that a host gave for a block is proven wrong, wherever a copy of it may turn up. */
  record Verdict(StoredPlan plan, int block, long value, String host) implements Entry {
    static final String TAG = "wrong";

    static Verdict against(StoredTally wrong) {
      return new Verdict(wrong.plan(), wrong.block(), wrong.value(), wrong.host());
    }

    static Verdict parse(List<String> fields, StoredPlan plan) {
      require(fields, 5);
      return new Verdict(
          plan,
          plan.block(fields.get(2)),
          Long.parseLong(fields.get(3)),
          CheckedLine.field(fields.get(4)));
    }

    @Override
    public String line() {
      return CheckedLine.of(TAG, plan.key(), block, value, host);
    }
  }

  /** A host is distrusted. Every later file repeats it, so that a partial copy holds it too. */
  record Distrust(String host, Offence offence) implements Entry {
    static final String TAG = "distrust";

    static Distrust parse(List<String> fields) {
      require(fields, 3);
      return new Distrust(
          CheckedLine.field(fields.get(1)),
          Labels.parse(Offence.class, new Setting("offence"), fields.get(2)));
    }

    @Override
    public String line() {
      return CheckedLine.of(TAG, host, Labels.of(offence));
    }
  }

  /** A repair has seen the damaged file with this name and content, so it needs no more warning. */
  record Damage(String file, String checksum) implements Entry {
    static final String TAG = "damaged";

    static Damage parse(List<String> fields) {
      require(fields, 3);
      return new Damage(fields.get(1), fields.get(2));
    }

    @Override
    public String line() {
      return CheckedLine.of(TAG, file, checksum);
    }
  }

  static void require(List<String> fields, int count) {
    if (fields.size() != count) {
      throw new IllegalArgumentException("A line has the wrong number of fields");
    }
  }

  private static Instant timeOf(String field) {
    return Instant.ofEpochMilli(Long.parseLong(field));
  }
}
