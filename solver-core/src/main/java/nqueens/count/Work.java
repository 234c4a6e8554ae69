package nqueens.count;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import nqueens.board.Board;
import nqueens.plan.Plan;
import nqueens.plan.Target;
import nqueens.search.Seeds;
import org.apache.commons.rng.UniformRandomProvider;

/**
 * The blocks to run, of one or more plans with distinct targets.
 *
 * @param parts one for each plan
 */
public record Work(List<Part> parts) {
  /**
   * The blocks to run of one plan.
   *
   * @param plan the plan
   * @param blocks their numbers, which nobody may change
   */
  public record Part(Plan plan, BitSet blocks) {}

  /** No work. */
  public static final Work NONE = new Work(List.of());

  /** Leaves out the plans that have nothing to run. */
  public Work {
    parts = parts.stream().filter(part -> !part.blocks().isEmpty()).toList();
  }

  /** Returns the blocks that a function gives for each plan of a count. */
  public static Work of(Count count, Function<Plan, BitSet> blocks) {
    return new Work(
        count.plans().stream().map(plan -> new Part(plan, blocks.apply(plan))).toList());
  }

  /** Returns some blocks of one plan. */
  public static Work of(Plan plan, BitSet blocks) {
    return new Work(List.of(new Part(plan, blocks)));
  }

  /** Returns every block of a count. */
  public static Work all(Count count) {
    return of(count, Shard.WHOLE::of);
  }

  /** Returns the blocks that pass their plan's test. */
  public Work filter(Function<Plan, IntPredicate> test) {
    List<Part> kept = new ArrayList<>();
    for (Part part : parts) {
      BitSet blocks = new BitSet();
      part.blocks().stream().filter(test.apply(part.plan())).forEach(blocks::set);
      kept.add(new Part(part.plan(), blocks));
    }
    return new Work(kept);
  }

  /** Returns this work without some blocks of each plan. */
  public Work without(Function<Plan, BitSet> blocks) {
    return filter(blocks.andThen(leftOut -> block -> !leftOut.get(block)));
  }

  /** Returns the blocks of this work and of more of the same count. */
  public Work plus(Work more) {
    Map<Target, Part> united = new EnumMap<>(Target.class);
    for (Part part : Stream.concat(parts.stream(), more.parts.stream()).toList()) {
      united
          .computeIfAbsent(part.plan().id().target(), unused -> new Part(part.plan(), new BitSet()))
          .blocks()
          .or(part.blocks());
    }
    return new Work(List.copyOf(united.values()));
  }

  /** Returns this many blocks, or all if there are no more. Each has the same chance. */
  public Work sample(long size, long seed) {
    UniformRandomProvider random = Seeds.stream(seed);
    long left = blocks();
    long wanted = size;
    List<Part> drawn = new ArrayList<>();
    for (Part part : parts) {
      BitSet taken = new BitSet();
      BitSet from = part.blocks();
      for (int block = from.nextSetBit(0); block >= 0; block = from.nextSetBit(block + 1)) {
        if (random.nextLong(left--) < wanted) {
          taken.set(block);
          wanted--;
        }
      }
      drawn.add(new Part(part.plan(), taken));
    }
    return new Work(drawn);
  }

  /** Returns the board of work that is not empty. */
  public Board board() {
    return parts.get(0).plan().id().board();
  }

  /** Returns the number of blocks. */
  public long blocks() {
    return parts.stream().mapToLong(part -> part.blocks().cardinality()).sum();
  }

  /** Tells whether there is nothing to run. */
  public boolean isEmpty() {
    return parts.isEmpty();
  }

  /** Returns the number of units. */
  public long units() {
    return parts.stream().mapToLong(part -> new Blocks(part.plan()).units(part.blocks())).sum();
  }

  /** Predicts the core-seconds. */
  public double cost(RunSettings settings) {
    return parts.stream()
        .mapToDouble(part -> new Blocks(part.plan()).cost(part.blocks()) * slowdown(part, settings))
        .sum();
  }

  /** Returns the bytes of heap that one running task needs. */
  public long minimumMemory() {
    return parts.stream().mapToLong(part -> part.plan().minimumMemory()).max().orElse(0);
  }

  static double slowdown(Part part, RunSettings settings) {
    if (settings.counter() != RunSettings.Counter.AUDITOR) {
      return 1;
    }
    Blocks blocks = new Blocks(part.plan());
    return Range.runsOf(part.blocks()).mapToDouble(blocks::auditCost).sum()
        / blocks.cost(part.blocks());
  }
}
