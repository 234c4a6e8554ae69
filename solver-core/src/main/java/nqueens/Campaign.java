package nqueens;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import nqueens.checkpoint.Snapshot;
import nqueens.count.Count;
import nqueens.count.Fault;
import nqueens.count.Totals;

/**
 * A stored count as it goes on: how fast, on which hosts, and in which shards. Its times are by the
 * drivers' clocks. Records in format 1 have no time and no shard.
 *
 * <pre>{@code
 * for (ShardStatus part : Queens.campaign(Path.of("part-1"), Path.of("part-2")).shards()) {
 *   System.out.println(part.shard() + " is " + part.state());
 * }
 * }</pre>
 */
public final class Campaign {
  private final CountResult status;
  private final Optional<Instant> lastRecord;
  private final OptionalDouble rate;
  private final Optional<Instant> expectedEnd;
  private final List<HostStatus> hosts;
  private final List<ShardStatus> shards;
  private final List<Fault> faults;
  private final Optional<Coverage> otherPlan;

  private final List<String> uninformedFolders;

  /** Judges one count of a snapshot, as it stands at some time. */
  public Campaign(Snapshot stored, Count count, Instant now) {
    Totals totals = stored.totals(count);
    List<TotalCheck> checks = TotalChecks.of(stored, count);
    boolean unique = count.plans().size() > 1;
    status = new CountResult(stored, count, checks, unique, Set.of(), totals.unitsDone(), false);
    RecordLog records = new RecordLog();
    count.plans().forEach(plan -> records.addAll(stored.of(plan)));
    shards = new ShardStatuses(totals, stored, records, now).all();
    otherPlan = stored.count(!count.isDoubleCheck()).map(other -> new Coverage(stored, other));
    faults = stored.faults();
    uninformedFolders = stored.uninformedFolders();
    hosts = records.hosts();
    lastRecord = records.last();
    rate = isRunning() ? records.recentRate() : OptionalDouble.empty();
    double millisLeft = 1e3 * status.coverage().coreSecondsLeft() / rate.orElse(1);
    expectedEnd =
        rate.isPresent() ? Optional.of(now.plusMillis((long) millisLeft)) : Optional.empty();
  }

  /**
   * Returns what {@link Queens#status} would, or a {@linkplain CountResult#isContradicted
   * contradicted} result where that throws.
   */
  public CountResult status() {
    return status;
  }

  /** Returns how far the count's other plan has come, if the folders hold both. */
  public Optional<Coverage> otherPlan() {
    return otherPlan;
  }

  /** Returns the self-checks that have failed in either plan, the earliest first. */
  public List<Fault> faults() {
    return faults;
  }

  /**
   * Names the folders that do not know of every {@linkplain Coverage#distrusted distrusted host},
   * so that a count in them would not do its units again. An audit of all the folders tells them.
   */
  public List<String> uninformedFolders() {
    return uninformedFolders;
  }

  /** Returns when the latest record came. */
  public Optional<Instant> lastRecord() {
    return lastRecord;
  }

  /** Tells whether any shard is {@linkplain ShardStatus.State#RUNNING running}. */
  public boolean isRunning() {
    return shards.stream().anyMatch(shard -> shard.state() == ShardStatus.State.RUNNING);
  }

  /** Returns the core-seconds that a running count has lately stored in each second. */
  public OptionalDouble rate() {
    return rate;
  }

  /** Predicts when all shards would be done at that rate. */
  public Optional<Instant> expectedEnd() {
    return expectedEnd;
  }

  /** Returns the machines that have counted, in alphabetical order. */
  public List<HostStatus> hosts() {
    return hosts;
  }

  /**
   * Returns every shard that has units, for each number of shards that a run has named. A run with
   * no shard is 1/1.
   */
  public List<ShardStatus> shards() {
    return shards;
  }
}
