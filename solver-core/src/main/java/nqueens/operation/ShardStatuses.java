package nqueens.operation;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import nqueens.ShardStatus;
import nqueens.checkpoint.Snapshot;
import nqueens.count.Blocks;
import nqueens.count.Ledger;
import nqueens.count.RunSettings;
import nqueens.count.Shard;
import nqueens.count.Totals;
import nqueens.count.Work;
import nqueens.plan.Plan;

/** Finds how far each shard has come, and whether it still runs. */
final class ShardStatuses {
  /** Allows for Spark's start, a task of several blocks, and clocks that differ a little. */
  private static final double MIN_SILENCE_SECONDS = 120;

  /** A run has stopped once it is silent for this many of the longest block, on top of that. */
  private static final int SILENT_BLOCKS = 3;

  private static final class Sums {
    long unitsDone;
    long unitsTotal;
    double costLeft;
  }

  private final Totals totals;
  private final Map<Shard, Instant> starts;
  private final Map<Shard, Instant> stops;
  private final RecordLog records;
  private final double secondsPerCost;
  private final Instant silentBefore;

  ShardStatuses(Totals totals, Snapshot stored, RecordLog records, Instant now) {
    this.totals = totals;
    starts = stored.latestStarts(totals.count());
    stops = stored.latestStops(totals.count());
    this.records = records;
    Work left = totals.missing(Shard.WHOLE);
    secondsPerCost =
        left.isEmpty()
            ? 1
            : totals.predictSeconds(left, RunSettings.DEFAULT) / left.cost(RunSettings.DEFAULT);
    double longest = Math.max(records.longestSeconds(), secondsPerCost * largestCost(left));
    silentBefore =
        now.minus(Duration.ofSeconds((long) (MIN_SILENCE_SECONDS + SILENT_BLOCKS * longest)));
  }

  List<ShardStatus> all() {
    List<ShardStatus> all = new ArrayList<>();
    IntStream divisions = starts.keySet().stream().mapToInt(Shard::parts).distinct().sorted();
    divisions.forEachOrdered(
        parts ->
            sums(parts).forEach((index, sums) -> all.add(status(new Shard(index, parts), sums))));
    return List.copyOf(all);
  }

  /** One pass over the blocks serves any number of shards. */
  private SortedMap<Integer, Sums> sums(int parts) {
    SortedMap<Integer, Sums> byIndex = new TreeMap<>();
    for (Plan plan : totals.count().plans()) {
      Blocks blocks = new Blocks(plan);
      Ledger ledger = totals.ledger(plan.id().target());
      int count = blocks.count();
      for (int block = 0; block < count; block++) {
        Sums sums =
            byIndex.computeIfAbsent(Shard.holding(block, count, parts).index(), i -> new Sums());
        long units = blocks.units(block);
        sums.unitsTotal += units;
        if (ledger.knows(block)) {
          sums.unitsDone += units;
        } else {
          sums.costLeft += blocks.cost(block);
        }
      }
    }
    return byIndex;
  }

  private ShardStatus status(Shard shard, Sums sums) {
    ShardStatus.State state =
        sums.unitsDone == sums.unitsTotal ? ShardStatus.State.DONE : unfinishedState(shard);
    return new ShardStatus(
        shard,
        state,
        sums.unitsDone,
        sums.unitsTotal,
        secondsPerCost * sums.costLeft,
        records.last(shard));
  }

  private ShardStatus.State unfinishedState(Shard shard) {
    Instant start = starts.get(shard);
    if (start == null) {
      return ShardStatus.State.ABSENT;
    }
    Instant lastSign = RecordLog.later(start, records.last(shard).orElse(start));
    Instant lastStop = stops.getOrDefault(shard, Instant.MIN);
    return lastSign.isAfter(RecordLog.later(lastStop, silentBefore))
        ? ShardStatus.State.RUNNING
        : ShardStatus.State.STOPPED;
  }

  private static double largestCost(Work work) {
    return work.parts().stream()
        .flatMapToDouble(part -> part.blocks().stream().mapToDouble(new Blocks(part.plan())::cost))
        .max()
        .orElse(0);
  }
}
