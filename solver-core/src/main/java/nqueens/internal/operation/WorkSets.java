package nqueens.internal.operation;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntPredicate;
import nqueens.count.Count;
import nqueens.count.Work;
import nqueens.plan.Plan;

/** Set operations on the blocks of a count's plans. */
public final class WorkSets {
  private WorkSets() {}

  /** Returns the blocks that a function gives for each plan. */
  public static Work of(Count count, Function<Plan, BitSet> blocks) {
    return new Work(
        count.plans().stream().map(plan -> new Work.Part(plan, blocks.apply(plan))).toList());
  }

  public static Work union(Count count, Work one, Work other) {
    return of(
        count,
        plan -> {
          BitSet blocks = blocksOf(one, plan);
          blocks.or(blocksOf(other, plan));
          return blocks;
        });
  }

  /** Returns the blocks of some work that pass a test. */
  public static Work filter(Work work, Function<Plan, IntPredicate> test) {
    List<Work.Part> parts = new ArrayList<>();
    for (Work.Part part : work.parts()) {
      BitSet kept = new BitSet();
      part.blocks().stream().filter(test.apply(part.plan())).forEach(kept::set);
      parts.add(new Work.Part(part.plan(), kept));
    }
    return new Work(parts);
  }

  public static long blocks(Work work) {
    return work.parts().stream().mapToLong(part -> part.blocks().cardinality()).sum();
  }

  private static BitSet blocksOf(Work work, Plan plan) {
    BitSet blocks = new BitSet();
    work.parts().stream()
        .filter(part -> part.plan().id().target() == plan.id().target())
        .forEach(part -> blocks.or(part.blocks()));
    return blocks;
  }
}
