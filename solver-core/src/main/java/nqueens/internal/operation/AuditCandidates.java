package nqueens.internal.operation;

import java.util.BitSet;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.IntStream;
import nqueens.checkpoint.Checkpoint;
import nqueens.checkpoint.StoredTally;
import nqueens.count.Count;
import nqueens.count.Work;
import nqueens.internal.input.BadInputException;
import nqueens.plan.Target;
import org.jspecify.annotations.Nullable;

/** Gathers the stored blocks that an audit may recount, as the records are read. */
public final class AuditCandidates {
  private static final int MAX_HOSTS_NAMED = 20;

  private final @Nullable String host;
  private final @Nullable String kernel;
  private final List<String> units;
  private final Map<Target, BitSet> matching = new EnumMap<>(Target.class);
  private final SortedSet<String> hosts = new TreeSet<>();
  private final SortedSet<String> kernels = new TreeSet<>();

  /** A null host or kernel, or no units, leaves all. */
  public AuditCandidates(@Nullable String host, @Nullable String kernel, List<String> units) {
    this.host = host;
    this.kernel = kernel;
    this.units = units;
  }

  public void offer(StoredTally record) {
    if (record.audit()) {
      return;
    }
    hosts.add(record.host());
    kernels.add(record.kernel());
    if ((host == null || host.equals(record.host()))
        && (kernel == null || kernel.equals(record.kernel()))) {
      blocksOf(matching, record.target()).set(record.tally().block());
    }
  }

  /** Returns the blocks that match, and refuses a choice that matches none. */
  public Work in(Count count) {
    Map<Target, BitSet> blocks = units.isEmpty() ? matching : named(count);
    Work candidates = WorkSets.of(count, plan -> blocksOf(blocks, plan.id().target()));
    if (candidates.isEmpty() && (host != null || kernel != null || !units.isEmpty())) {
      throw new BadInputException(
          "No stored record matches. The hosts are %s and the kernels %s; the status shows the gaps.",
          hosts.stream().limit(MAX_HOSTS_NAMED).toList(), kernels);
    }
    return candidates;
  }

  /**
   * Returns the blocks that the folders themselves cast doubt on: those with two values, and those
   * whose value their weight does not divide.
   */
  public static Work inDoubt(Checkpoint stored, Count count) {
    return WorkSets.of(
        count,
        plan -> {
          Target target = plan.id().target();
          BitSet blocks = stored.audits(target).disputed();
          stored.conflicts().stream()
              .filter(record -> record.target() == target)
              .forEach(record -> blocks.set(record.tally().block()));
          if (target == Target.ALL) {
            ParityUnits.of(stored.totals(count))
                .ifPresent(
                    all -> IntStream.of(all.notMultiplesOfTheirWeight()).forEach(blocks::set));
          }
          return blocks;
        });
  }

  private Map<Target, BitSet> named(Count count) {
    Map<Target, BitSet> named = new EnumMap<>(Target.class);
    units.forEach(name -> add(named, UnitNames.parse(name, count)));
    named.forEach((target, blocks) -> blocks.and(blocksOf(matching, target)));
    return named;
  }

  private static void add(Map<Target, BitSet> blocks, Work.Part part) {
    blocksOf(blocks, part.plan().id().target()).or(part.blocks());
  }

  private static BitSet blocksOf(Map<Target, BitSet> blocks, Target target) {
    return blocks.computeIfAbsent(target, unused -> new BitSet());
  }
}
