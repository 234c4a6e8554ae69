package nqueens.checkpoint;

import java.io.IOException;
import java.time.Instant;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import nqueens.count.Blocks;
import nqueens.count.Count;
import nqueens.count.Fault;
import nqueens.count.Range;
import nqueens.count.Shard;
import nqueens.count.Totals;
import nqueens.internal.input.BadInputException;
import nqueens.internal.input.ConflictException;
import nqueens.plan.Plan;
import nqueens.plan.PlanId;
import nqueens.plan.Target;

/**
 * What one or more folders hold of a count. Reading changes nothing, and is safe while drivers
 * write. A reading shows the first plan, and {@link #otherPlan} the second, which checks it.
 */
public final class Checkpoint {
  private final CheckpointReader reader;
  private final boolean doubleCheck;
  private final PlanContents contents;

  private Checkpoint(CheckpointReader reader, boolean doubleCheck) {
    this.reader = reader;
    this.doubleCheck = doubleCheck;
    this.contents = reader.contents(doubleCheck);
  }

  /**
   * Reads folders. One that does not exist holds nothing.
   *
   * @throws IllegalArgumentException if one holds only other files, or they hold a newer format or
   *     different counts
   */
  public static Checkpoint read(List<Folder> folders) throws IOException {
    return read(folders, tally -> {});
  }

  /** As {@link #read(List)}, and shows each intact record to a visitor, at least once. */
  public static Checkpoint read(List<Folder> folders, Consumer<StoredTally> visitor)
      throws IOException {
    return readAll(
        folders,
        record -> {
          if (!record.doubleCheck() && !record.audit()) {
            visitor.accept(record);
          }
        });
  }

  /** As {@link #read(List, Consumer)}, and also shows the second plan's records and the audits'. */
  public static Checkpoint readAll(List<Folder> folders, Consumer<StoredTally> visitor)
      throws IOException {
    return new Checkpoint(CheckpointReader.read(folders, visitor), false);
  }

  /**
   * Returns what the same folders hold of the second plan, or of the first if this is the second.
   */
  public Checkpoint otherPlan() {
    return new Checkpoint(reader, !doubleCheck);
  }

  /** Tells whether this is what the folders hold of the second plan. */
  public boolean isDoubleCheck() {
    return doubleCheck;
  }

  /** Returns the identity of the stored plan of all solutions, unless nothing is stored. */
  public Optional<PlanId> mainPlan() {
    return Optional.ofNullable(contents.plans.get(Target.ALL)).map(StoredPlan::id);
  }

  /**
   * Rebuilds the count from the stored plans, of which there must be a {@link #mainPlan}.
   *
   * @throws IllegalArgumentException if this release does not know them
   */
  public Count count() {
    return Count.restore(contents.plans.values().stream().map(StoredPlan::id).toList());
  }

  /**
   * Returns what is stored of a count.
   *
   * @throws IllegalArgumentException if another count is stored
   */
  public Totals totals(Count count) {
    for (Plan plan : count.plans()) {
      StoredPlan stored = contents.plans.get(plan.id().target());
      if (stored != null && !stored.equals(StoredPlan.of(plan))) {
        throw anotherCount(contents.origin, stored, plan);
      }
    }
    PlanContents other = reader.contents(!doubleCheck);
    StoredPlan checking = other.plans.get(Target.ALL);
    if (checking != null && !checking.id().board().equals(count.board())) {
      throw anotherCount(other.origin, checking, count.main());
    }
    return new Totals(count, plan -> contents.counted.ledger(plan.id().target()));
  }

  private static BadInputException anotherCount(String folder, StoredPlan stored, Plan wanted) {
    return new BadInputException(
        "%s holds %s, not %s. Leave out what differs to resume it, or name another folder.",
        folder, stored, StoredPlan.of(wanted));
  }

  /** Describes each file that is torn or damaged. */
  public List<String> damage() {
    return List.copyOf(reader.damage);
  }

  /**
   * Tells whether every damaged file is made good: all is stored of the shards that its folder has
   * run, or of the whole count if the folder does not say.
   */
  public boolean isDamageMadeGood(Count count) {
    Totals totals = totals(count);
    return contents.shardsWithDamage.stream().allMatch(shard -> totals.missing(shard).isEmpty());
  }

  /** Returns when each shard that has been run was last started. Format 1 does not say. */
  public Map<Shard, Instant> latestStarts() {
    return Collections.unmodifiableMap(contents.latestStarts);
  }

  /** Returns when a run of each shard last stopped by itself, finished or not. */
  public Map<Shard, Instant> latestStops() {
    return Collections.unmodifiableMap(contents.latestStops);
  }

  /** Names what lies beside the checkpoints' own files, such as a log or an editor's backup. */
  public List<String> otherFiles() {
    return List.copyOf(reader.otherFiles);
  }

  /** Returns the records that contradict an earlier record of their block. */
  public List<StoredTally> conflicts() {
    return List.copyOf(contents.counted.conflicts);
  }

  /**
   * Refuses records that contradict each other.
   *
   * @throws IllegalStateException if there are any
   */
  public void requireAgreement() {
    if (!conflicts().isEmpty()) {
      StoredTally conflict = conflicts().get(0);
      int block = conflict.tally().block();
      Plan plan = count().plan(conflict.target());
      throw new ConflictException(
          ("CONFLICT: unit %s%s is stored with different values: %s, and %s in %s. No total can be"
                  + " trusted until the wrong record is set aside.")
              .formatted(
                  new Blocks(plan).describe(new Range(block, block + 1)),
                  doubleCheck ? " of the second plan" : "",
                  contents.counted.ledger(conflict.target()).value(block),
                  conflict.tally().value(),
                  conflict.file()));
    }
  }

  /** Returns the number of files that a {@link Repair} has left in the folders. */
  public long filesSetAside() {
    return reader.filesSetAside;
  }

  /** Names the host that counted a block, unless that is not stored. */
  public Optional<String> host(Target target, int block) {
    return contents.counted.origins.of(target, block).map(Origins.Origin::host);
  }

  /** Returns the stored recounts of one plan. */
  public StoredAudits audits(Target target) {
    return new StoredAudits(contents, target);
  }

  /** Returns the self-checks that have failed, the earliest first. */
  public List<Fault> faults() {
    return contents.faults.stream().sorted(Comparator.comparing(Fault::time)).toList();
  }

  boolean holds(StoredPlan plan) {
    return contents.plans.containsValue(plan);
  }

  CheckpointReader reader() {
    return reader;
  }

  PlanContents contents() {
    return contents;
  }
}
