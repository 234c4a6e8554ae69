package nqueens.operation;

import java.util.BitSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.function.IntPredicate;
import nqueens.Auditing;
import nqueens.checkpoint.Evidence;
import nqueens.checkpoint.Snapshot;
import nqueens.count.Count;
import nqueens.count.RunSettings;
import nqueens.count.Shard;
import nqueens.count.UnitNames;
import nqueens.count.Work;
import nqueens.plan.Plan;
import nqueens.search.Seeds;
import org.jspecify.annotations.Nullable;

/** What an audit recounts and stores. {@link Auditing} sets the fields, and explains them. */
public final class AuditChoice {
  private static final double USUAL_SECONDS = 30;

  public OptionalInt sampleSize = OptionalInt.empty();
  public List<String> units = List.of();
  public @Nullable String host;
  public @Nullable String kernel;
  public Shard shard = Shard.WHOLE;
  public long seed = Seeds.fresh();
  public boolean seedGiven;
  public @Nullable String avoidedHost;
  public boolean skipConfirmed;
  public boolean quick;
  public boolean doubleCheck;
  public boolean storesAll;
  public boolean storesFindings = true;
  public boolean repair;

  RunSettings.Counter counter() {
    return quick ? RunSettings.Counter.QUICKEST : RunSettings.Counter.AUDITOR;
  }

  /** Returns the blocks of the named units, or all if none is named. */
  Work named(Count count) {
    return units.isEmpty() ? Work.all(count) : UnitNames.parse(units, count);
  }

  /** Leaves the blocks that have a record of the chosen host and kernel. */
  Work matching(Snapshot stored, Work blocks) {
    return blocks.filter(plan -> hasRecord(stored.of(plan), host, kernel));
  }

  private static IntPredicate hasRecord(
      Evidence evidence, @Nullable String host, @Nullable String kernel) {
    return block ->
        evidence.standing(block).stream()
            .anyMatch(
                record ->
                    !record.audit()
                        && (host == null || host.equals(record.host()))
                        && (kernel == null || kernel.equals(record.kernel())));
  }

  /**
   * Tells whether it is a quick audit of no given size, which may search for a wrong total's cause.
   */
  boolean isOpenEnded() {
    return quick && sampleSize.isEmpty() && units.isEmpty();
  }

  boolean narrows() {
    return host != null || kernel != null || !units.isEmpty();
  }

  Work inShard(Work work) {
    return work.filter(plan -> shard.of(plan)::get);
  }

  /** Leaves out, if it is to, what a recount as good as this audit's has confirmed. */
  Work open(Snapshot stored, Work work) {
    if (!skipConfirmed || seedGiven || !units.isEmpty()) {
      return work;
    }
    return work.without(
        plan -> quick ? stored.of(plan).confirmed() : stored.of(plan).confirmedByAuditor());
  }

  /** Splits work in two: the records of other hosts, and then those of the avoided one. */
  List<Work> othersFirst(Snapshot stored, Work work) {
    if (seedGiven || avoidedHost == null) {
      return List.of(work, Work.NONE);
    }
    Function<Plan, IntPredicate> isOwn = plan -> hasRecord(stored.of(plan), avoidedHost, null);
    return List.of(work.filter(isOwn.andThen(IntPredicate::negate)), work.filter(isOwn));
  }

  Work draw(Snapshot stored, Work candidates) {
    if (sampleSize.isEmpty() && !units.isEmpty()) {
      return candidates;
    }
    double seconds = candidates.cost(new RunSettings(counter(), 0, false));
    long usual = Math.max(1, (long) (USUAL_SECONDS / seconds * (double) candidates.blocks()));
    long size = sampleSize.isPresent() ? sampleSize.getAsInt() : usual;
    List<Work> parts = othersFirst(stored, candidates);
    return parts
        .get(0)
        .sample(size, seed)
        .plus(parts.get(1).sample(size - parts.get(0).blocks(), seed));
  }

  /** Returns the blocks with two values, and those whose value their weight does not divide. */
  Work inDoubt(Snapshot stored, Count count) {
    BitSet offWeight = TotalChecks.offWeight(stored.totals(count));
    return inShard(
        Work.of(count, plan -> stored.of(plan).disputed()).plus(Work.of(count.main(), offWeight)));
  }
}
