package nqueens.operation;

import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.IntFunction;
import nqueens.Campaign;
import nqueens.CountResult;
import nqueens.ShardStatus;
import nqueens.checkpoint.Evidence;
import nqueens.checkpoint.Folder;
import nqueens.checkpoint.Snapshot;
import nqueens.count.Blocks;
import nqueens.count.Count;
import nqueens.count.Ledger;
import nqueens.count.RunSettings;
import nqueens.count.Totals;
import nqueens.count.Work;
import nqueens.plan.Plan;
import nqueens.plan.PlanId;
import nqueens.plan.Target;

/** One count of a snapshot as it stands at some time: its campaign, its history and its map. */
public final class Survey {
  /** What has become of a unit. */
  public enum State {
    /** It counts, and an audit has confirmed it. */
    AUDITED,
    /** It counts. */
    DONE,
    /** It has a value that does not count, as its host is distrusted or another value differs. */
    DOUBTED,
    /** It is missing, and its shard runs. */
    RUNNING,
    /** It is missing, and nothing is going to count it. */
    MISSING
  }

  /** The share of the work that was done at some time, from 0 to 1. */
  public record Moment(Instant time, double workDone) {}

  /**
   * Consecutive units of the main plan, with the share of its work that they have in each state.
   */
  public record Stretch(long firstUnit, long lastUnit, Map<State, Double> shares) {}

  private final Snapshot stored;
  private final Count count;
  private final Instant now;
  private final Totals totals;
  private final RecordLog records = new RecordLog();
  private final ShardStatuses shards;

  Survey(Snapshot stored, Count count, Instant now) {
    this.stored = stored;
    this.count = count;
    this.now = now;
    totals = stored.totals(count);
    count.plans().forEach(plan -> records.addAll(plan, stored.of(plan)));
    shards = new ShardStatuses(totals, stored, records, now);
  }

  /** Reads folders, and follows the second plan if asked to or if there is no other. */
  public static Survey read(List<Folder> folders, boolean doubleCheck, Instant now)
      throws IOException {
    Snapshot stored = Snapshot.read(StoredCount.checkpoints(folders));
    return new Survey(stored, StoredCount.in(stored, doubleCheck), now);
  }

  /** Returns the survey of the count's other plan, if the folders hold both. */
  public Optional<Survey> other() {
    return stored.count(!count.isDoubleCheck()).map(other -> new Survey(stored, other, now));
  }

  public PlanId plan() {
    return count.main().id();
  }

  public Campaign campaign() {
    boolean unique = count.plans().size() > 1;
    CountResult status = Results.count(stored, count, unique, Set.of(), totals.unitsDone(), false);
    List<ShardStatus> all = shards.all();
    boolean running = all.stream().anyMatch(shard -> shard.state() == ShardStatus.State.RUNNING);
    OptionalDouble rate = running ? records.recentRate() : OptionalDouble.empty();
    double millisLeft = 1e3 * status.coverage().coreSecondsLeft() / rate.orElse(1);
    return new Campaign(
        status,
        stored.count(!count.isDoubleCheck()).map(other -> Results.coverage(stored, other)),
        stored.faults(),
        stored.uninformedFolders(),
        records.hosts(),
        all,
        shards.toSubmit(),
        records.last(),
        rate,
        rate.isPresent() ? Optional.of(now.plusMillis((long) millisLeft)) : Optional.empty());
  }

  /**
   * Returns the progress in equal steps, from the start of the first record that counts to the end
   * of the last. Records with no time are there from the start. If none has a time, it is empty.
   */
  public List<Moment> history(int steps) {
    LongSummaryStatistics times = new LongSummaryStatistics();
    count.plans().stream()
        .flatMap(plan -> stored.of(plan).records())
        .filter(record -> record.time().isPresent())
        .forEach(
            record -> {
              times.accept(record.millis() - 1 - record.micros() / 1000);
              times.accept(record.millis());
            });
    if (times.getCount() == 0) {
      return List.of();
    }
    long span = times.getMax() - times.getMin();
    double[] costs = new double[steps + 1];
    for (Plan plan : count.plans()) {
      Blocks blocks = new Blocks(plan);
      stored
          .of(plan)
          .records()
          .forEach(
              record -> {
                double share = Math.max(0, (double) (record.millis() - times.getMin()) / span);
                costs[(int) Math.ceil(share * steps)] += blocks.cost(record.block());
              });
    }
    double whole = Work.all(count).cost(RunSettings.DEFAULT);
    List<Moment> moments = new ArrayList<>();
    double done = 0;
    for (int step = 0; step <= steps; step++) {
      done += costs[step];
      moments.add(
          new Moment(Instant.ofEpochMilli(times.getMin() + span * step / steps), done / whole));
    }
    return moments;
  }

  /** Cuts the main plan into at most this many stretches of about equal cost. */
  public List<Stretch> map(int stretches) {
    Plan plan = count.main();
    Blocks blocks = new Blocks(plan);
    IntFunction<State> stateOf = states(plan);
    double whole = plan.cost(0, plan.size());
    List<Stretch> map = new ArrayList<>();
    int block = 0;
    while (block < blocks.count()) {
      long firstUnit = blocks.firstUnit(block);
      Map<State, Double> shares = new EnumMap<>(State.class);
      double size = 0;
      for (; block < blocks.count() && size * stretches < 1; block++) {
        double share = blocks.cost(block) / whole;
        shares.merge(stateOf.apply(block), share, Double::sum);
        size += share;
      }
      map.add(new Stretch(firstUnit, blocks.firstUnit(block) - 1, shares));
    }
    return map;
  }

  private IntFunction<State> states(Plan plan) {
    Evidence evidence = stored.of(plan);
    Ledger known = totals.ledger(Target.ALL);
    BitSet audited = evidence.confirmed();
    BitSet running = shards.running(plan);
    return block -> {
      if (known.knows(block)) {
        return audited.get(block) ? State.AUDITED : State.DONE;
      }
      if (evidence.wasCounted(block)) {
        return State.DOUBTED;
      }
      return running.get(block) ? State.RUNNING : State.MISSING;
    };
  }
}
