package nqueens.checkpoint;

import java.time.Instant;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.BinaryOperator;
import nqueens.count.Fault;
import nqueens.count.Shard;
import nqueens.plan.Target;

/** All that has been read of a count's first plans, or of its second plan. */
final class PlanContents {
  final Map<Target, StoredPlan> plans = new EnumMap<>(Target.class);
  final Records counted = new Records();
  final Records recounted = new Records();
  final Set<Fault> faults = new LinkedHashSet<>();
  final Map<Shard, Instant> latestStarts = new HashMap<>();
  final Map<Shard, Instant> latestStops = new HashMap<>();

  /** The shards that have run in a folder with a damaged file. */
  final Set<Shard> shardsWithDamage = new HashSet<>();

  /** The folder that first named a plan. */
  String origin = "";

  void add(RunEvent event) {
    (event.isStop() ? latestStops : latestStarts)
        .merge(event.shard(), event.time(), BinaryOperator.maxBy(Comparator.naturalOrder()));
  }

  /** Refuses a plan that cannot be of the same count as these. */
  void requireCompatible(StoredPlan plan, Folder folder) {
    for (StoredPlan own : plans.values()) {
      boolean samePlace =
          own.id().target() == plan.id().target()
              && own.id().isDoubleCheck() == plan.id().isDoubleCheck();
      if (samePlace ? !own.equals(plan) : !own.id().board().equals(plan.id().board())) {
        throw MergeRefusal.of(origin, own, folder, plan);
      }
    }
  }
}
