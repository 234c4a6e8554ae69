package nqueens.operation;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import nqueens.ShardStatus;
import nqueens.checkpoint.Snapshot;
import nqueens.count.Blocks;
import nqueens.count.Ledger;
import nqueens.count.RunSettings;
import nqueens.count.Shard;
import nqueens.count.Totals;
import nqueens.count.Work;
import nqueens.plan.Plan;

/** Finds how far each shard has come, whether it still runs, and which to submit next. */
final class ShardStatuses {
  /** Allows for Spark's start, a task of several blocks, and clocks that differ a little. */
  private static final double MIN_SILENCE_SECONDS = 120;

  /** A run has stopped once it is silent for this many of the longest block, on top of that. */
  private static final int SILENT_BLOCKS = 3;

  /** One way in which runs have divided a shard, or the whole count. */
  private record Split(Shard whole, int parts) {}

  /** Shards that hold some missing blocks, and the cost of what they would count a second time. */
  private record Cover(List<Shard> shards, double waste) {}

  private static final class Sums {
    long unitsDone;
    long unitsTotal;
    double costLeft;

    /** Whether it lacks a block that no run is going to count. */
    boolean needsRun;

    /** The cost of its blocks that other shards have counted or will, unknown to its folder. */
    double costElsewhere;
  }

  private final Totals totals;
  private final Map<Shard, Instant> starts;
  private final Map<Shard, Instant> stops;
  private final RecordLog records;
  private final double secondsPerCost;
  private final Instant silentBefore;

  /** When a run in each split last started. */
  private final Map<Split, Instant> splits = new HashMap<>();

  private final Map<Split, SortedMap<Integer, Sums>> sums = new HashMap<>();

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
    starts.forEach(this::addSplits);
    totals.count().plans().forEach(plan -> addSums(plan, stored));
  }

  private void addSplits(Shard shard, Instant start) {
    splits.merge(new Split(shard.parent(), shard.parts()), start, RecordLog::later);
    if (!shard.parent().equals(Shard.WHOLE)) {
      addSplits(shard.parent(), start);
    }
  }

  /** One pass over the blocks of a split serves any number of shards. */
  private void addSums(Plan plan, Snapshot stored) {
    Blocks blocks = new Blocks(plan);
    Ledger ledger = totals.ledger(plan.id().target());
    BitSet running = running(plan);
    Shard[] countedBy = new Shard[blocks.count()];
    stored.of(plan).records().forEach(it -> countedBy[it.block()] = it.shard().orElse(Shard.WHOLE));
    for (Split split : splits.keySet()) {
      SortedMap<Integer, Sums> byIndex = sums.computeIfAbsent(split, unused -> new TreeMap<>());
      int[] shared = split.whole().of(plan).stream().toArray();
      for (int at = 0; at < shared.length; at++) {
        int block = shared[at];
        int index = Shard.indexHolding(at, shared.length, split.parts());
        Sums part = byIndex.computeIfAbsent(index, unused -> new Sums());
        part.unitsTotal += blocks.units(block);
        boolean elsewhere;
        if (ledger.knows(block)) {
          part.unitsDone += blocks.units(block);
          // A part is taken to start from a copy of its shard's folder.
          elsewhere = !split.whole().part(index, split.parts()).isWithin(countedBy[block]);
        } else {
          part.costLeft += blocks.cost(block);
          elsewhere = running.get(block);
          part.needsRun |= !elsewhere;
        }
        part.costElsewhere += elsewhere ? blocks.cost(block) : 0;
      }
    }
  }

  /** Returns the blocks of the shards that run. */
  BitSet running(Plan plan) {
    BitSet blocks = new BitSet();
    starts.keySet().stream()
        .filter(shard -> unfinishedState(shard) == ShardStatus.State.RUNNING)
        .forEach(shard -> blocks.or(shard.of(plan)));
    return blocks;
  }

  List<ShardStatus> all() {
    List<ShardStatus> all = new ArrayList<>();
    sums.forEach(
        (split, byIndex) ->
            byIndex.forEach(
                (index, part) -> all.add(status(split.whole().part(index, split.parts()), part))));
    return all.stream().sorted(Comparator.comparing(ShardStatus::shard)).toList();
  }

  /** Returns shards that share no block, and hold every missing one that is not being counted. */
  List<Shard> toSubmit() {
    return cheapest(Shard.WHOLE, new Cover(List.of(), Double.POSITIVE_INFINITY)).shards();
  }

  /** Chooses between a shard as it is and its splits. Among equals, the latest split wins. */
  private Cover cheapest(Shard whole, Cover undivided) {
    return splits.entrySet().stream()
        .filter(split -> split.getKey().whole().equals(whole))
        .sorted(Map.Entry.comparingByValue())
        .map(split -> cover(split.getKey()))
        .reduce(undivided, (best, next) -> next.waste() <= best.waste() ? next : best);
  }

  private Cover cover(Split split) {
    List<Shard> shards = new ArrayList<>();
    double waste = 0;
    for (Map.Entry<Integer, Sums> part : requireNonNull(sums.get(split)).entrySet()) {
      if (part.getValue().needsRun) {
        Shard shard = split.whole().part(part.getKey(), split.parts());
        Cover undivided = new Cover(List.of(shard), part.getValue().costElsewhere);
        Cover best = shard.equals(Shard.WHOLE) ? undivided : cheapest(shard, undivided);
        shards.addAll(best.shards());
        waste += best.waste();
      }
    }
    return new Cover(List.copyOf(shards), waste);
  }

  private ShardStatus status(Shard shard, Sums part) {
    ShardStatus.State state =
        part.unitsDone == part.unitsTotal ? ShardStatus.State.DONE : unfinishedState(shard);
    return new ShardStatus(
        shard,
        state,
        part.unitsDone,
        part.unitsTotal,
        secondsPerCost * part.costLeft,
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
