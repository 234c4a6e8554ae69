package nqueens;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import nqueens.count.Fault;
import nqueens.count.Shard;

/**
 * A stored count as it goes on: how fast, on which hosts, and in which shards. Its times are by the
 * drivers' clocks. Records in format 1 have no time and no shard.
 *
 * <pre>{@code
 * for (ShardStatus part : Queens.campaign(Path.of("part-1"), Path.of("part-2")).shards()) {
 *   System.out.println(part.shard() + " is " + part.state());
 * }
 * }</pre>
 *
 * @param status what {@link Queens#status} would give, or a {@linkplain CountResult#isContradicted
 *     contradicted} result where that throws
 * @param otherPlan how far the count's other plan has come, if the folders hold both
 * @param faults the self-checks that have failed in either plan, the earliest first
 * @param uninformedFolders the folders that do not know of all distrust, so that a count in them
 *     would not do the waiting units. An audit of all the folders tells them
 * @param hosts the machines that have counted, in alphabetical order
 * @param shards every shard that has units, in each split that a run has named. A run with no shard
 *     is 1/1
 * @param toSubmit shards that share no unit, and hold all that is missing and not being counted.
 *     Where splits overlap, they are those that repeat the least work
 * @param lastRecord when the latest record came
 * @param rate the core-seconds that a running count has lately stored in each second
 * @param expectedEnd when all shards would be done at that rate
 */
public record Campaign(
    CountResult status,
    Optional<Coverage> otherPlan,
    List<Fault> faults,
    List<String> uninformedFolders,
    List<HostStatus> hosts,
    List<ShardStatus> shards,
    List<Shard> toSubmit,
    Optional<Instant> lastRecord,
    OptionalDouble rate,
    Optional<Instant> expectedEnd) {
  /** Tells whether any shard is {@linkplain ShardStatus.State#RUNNING running}. */
  public boolean isRunning() {

    return shards.stream().anyMatch(shard -> shard.state() == ShardStatus.State.RUNNING);
  }
}
