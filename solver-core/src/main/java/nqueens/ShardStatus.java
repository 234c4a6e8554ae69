package nqueens;

import java.time.Instant;
import java.util.Optional;
import nqueens.count.Shard;

/**
 * How far one shard of a {@link Campaign} has come.
 *
 * @param shard which it is
 * @param state whether it needs another run
 * @param unitsDone its units that are stored, by whichever run
 * @param unitsTotal its units in all
 * @param coreSecondsLeft the predicted time of the others on one core
 * @param lastRecord when a run of this shard last stored a record
 */
public record ShardStatus(
    Shard shard,
    State state,
    long unitsDone,
    long unitsTotal,
    double coreSecondsLeft,
    Optional<Instant> lastRecord) {
  /** What a shard is doing, as far as its folder shows. */
  public enum State {
    /** All its units are stored. */
    DONE,
    /** It has started or stored a record so lately that it may still run. */
    RUNNING,
    /** Its run has ended, or has stored nothing for much longer than a unit takes. */
    STOPPED,
    /** It has not started, or its folder was not read. */
    ABSENT
  }
}
