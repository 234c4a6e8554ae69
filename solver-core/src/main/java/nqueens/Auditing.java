package nqueens;

import java.io.UncheckedIOException;
import java.util.BitSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntPredicate;
import nqueens.checkpoint.Checkpoint;
import nqueens.count.AuditSample;
import nqueens.count.Blocks;
import nqueens.count.Count;
import nqueens.count.Runner;
import nqueens.count.Shard;
import nqueens.count.Work;
import nqueens.internal.input.BadInputException;
import nqueens.internal.input.Setting;
import nqueens.internal.operation.AuditCandidates;
import nqueens.internal.operation.WorkSets;
import nqueens.plan.Plan;
import nqueens.search.Seeds;
import org.jspecify.annotations.Nullable;

/**
 * An audit to be run. It checks the checksums of stored records, and counts some of them again
 * through code that shares no kernel with the first count. Each setter changes this object and
 * returns it.
 *
 * <pre>{@code
 * AuditResult audit = Queens.auditing(Path.of("q22")).sample(300).host("node-7").run();
 * audit.mismatches().forEach(System.out::println);
 * }</pre>
 *
 * <p>By default it recounts as many random records as take one core about half a minute, and at
 * least one. Blocks that are stored with two values, or that a stored audit contradicts, are always
 * recounted.
 */
public final class Auditing {
  private StoredCount folders;
  private final Execution execution = new Execution();
  private OptionalInt sampleSize = OptionalInt.empty();
  private List<String> units = List.of();
  private @Nullable String host;
  private @Nullable String kernel;
  private long seed = Seeds.fresh();
  private boolean seedGiven;
  private Shard shard = Shard.WHOLE;
  private @Nullable String avoidedHost;
  private boolean store;
  private boolean skipConfirmed;
  private boolean repair;

  Auditing(StoredCount folders) {
    this.folders = folders;
  }

  /** Recounts this many random records of those that the other settings leave. */
  public Auditing sample(int records) {
    if (records < 1) {
      throw new BadInputException("A sample needs at least 1 record, not %s.", records);
    }
    sampleSize = OptionalInt.of(records);
    return this;
  }

  /** Recounts every record that the other settings leave. */
  public Auditing all() {
    return sample(Integer.MAX_VALUE);
  }

  /**
   * Recounts the records of these units, such as {@code 17}, {@code 400-420} or {@code
   * half-turn:3}.
   */
  public Auditing units(List<String> names) {
    units = List.copyOf(names);
    return this;
  }

  /** Leaves only the records that this host counted. */
  public Auditing host(String name) {
    host = name;
    return this;
  }

  /** Leaves only the records that this kernel counted. */
  public Auditing kernel(String name) {
    kernel = name;
    return this;
  }

  /** Repeats the sample of an earlier audit. */
  public Auditing seed(long seed) {
    this.seed = seed;
    seedGiven = true;
    return this;
  }

  /** Leaves only the records of one of several parts, which are those of {@link Counting#shard}. */
  public Auditing shard(int index, int parts) {
    shard = new Shard(index, parts);
    return this;
  }

  /** Audits the second plan, if {@code wanted}. It is also audited if the folders hold no other. */
  public Auditing doubleCheck(boolean wanted) {
    folders = new StoredCount(folders.folders(), wanted);
    return this;
  }

  /** Stores each recount beside the record that it checks, if {@code wanted}. */
  public Auditing store(boolean wanted) {
    store = wanted;
    return this;
  }

  /**
   * Leaves out the records that a stored audit confirms, if {@code wanted}, so that audits add up.
   * Named {@link #units} and the sample of a {@link #seed} are recounted all the same.
   */
  public Auditing skipConfirmed(boolean wanted) {
    skipConfirmed = wanted;
    return this;
  }

  /**
   * Draws the records of a host, such as the one that recounts, only once the others have run out.
   * The sample of a {@link #seed} takes no notice, as it is the same everywhere.
   */
  public Auditing drawLast(String hostName) {
    avoidedHost = hostName;
    return this;
  }

  /**
   * Sets aside what is damaged or what this audit proves wrong, if {@code wanted}, so that the next
   * count does it again. With a {@link #host}, it sets aside all that the host has stored.
   */
  public Auditing repair(boolean wanted) {
    repair = wanted;
    return this;
  }

  /** As {@link Counting#threads}. */
  public Auditing threads(int threads) {
    execution.threads(threads);
    return this;
  }

  /** As {@link Counting#runner}. */
  public Auditing runner(Runner runner) {
    execution.runner(runner);
    return this;
  }

  /** As {@link Counting#partitions}. */
  public Auditing partitions(int partitions) {
    execution.partitions(partitions);
    return this;
  }

  /** As {@link Counting#onProgress}. */
  public Auditing onProgress(Consumer<CountProgress> observer) {
    execution.onProgress(observer);
    return this;
  }

  /** As {@link Counting#listener}. */
  public Auditing listener(CountListener listener) {
    execution.listener(listener);
    return this;
  }

  /**
   * Audits. It writes only if told to store or to repair, and a wrong record is a result, not an
   * exception.
   *
   * @throws IllegalArgumentException if the folders hold no count, or no record matches
   * @throws UncheckedIOException if a folder cannot be read, or cannot be repaired
   * @throws CancellationException if the calling thread is interrupted
   */
  public AuditResult run() {
    if (repair && host != null && (kernel != null || !units.isEmpty() || shard.parts() > 1)) {
      throw new BadInputException(
          "%s with %s sets aside all of that host's records, so it cannot go with %s, %s or %s.",
          new Setting("repair"),
          new Setting("host"),
          new Setting("kernel"),
          new Setting("unit"),
          new Setting("shard"));
    }
    AuditCandidates ofFirst = new AuditCandidates(host, kernel, units);
    AuditCandidates ofSecond = new AuditCandidates(host, kernel, units);
    Checkpoint stored = folders.read(ofFirst::offer, ofSecond::offer);
    Count count = stored.count();
    Work matching = inShard((stored.isDoubleCheck() ? ofSecond : ofFirst).in(count));
    if (repair && host != null && sampleSize.isEmpty()) {
      // All these records go, whatever a sample would show.
      matching = new Work(List.of());
    }
    Work open =
        skipConfirmed && !seedGiven && units.isEmpty() ? unconfirmed(matching, stored) : matching;
    Work drawn = draw(open, stored);
    Work sample = WorkSets.union(count, drawn, inShard(AuditCandidates.inDoubt(stored, count)));
    AuditRun run = new AuditRun(folders, stored, execution);
    run.recount(sample, store ? shard : null);
    if (repair) {
      run.repair(host);
    }
    return run.result(matching.units() - open.units(), seed);
  }

  private Work inShard(Work work) {
    return WorkSets.filter(work, plan -> shard.of(new Blocks(plan).count())::get);
  }

  private static Work unconfirmed(Work work, Checkpoint stored) {
    return WorkSets.filter(
        work,
        plan -> {
          BitSet confirmed = stored.audits(plan.id().target()).confirmed();
          return block -> !confirmed.get(block);
        });
  }

  private Work draw(Work candidates, Checkpoint stored) {
    if (sampleSize.isEmpty() && !units.isEmpty()) {
      return candidates;
    }
    Function<Plan, IntPredicate> isLast =
        plan ->
            block ->
                !seedGiven
                    && stored.host(plan.id().target(), block).orElseThrow().equals(avoidedHost);
    Work first = WorkSets.filter(candidates, isLast.andThen(IntPredicate::negate));
    long size =
        sampleSize.isPresent()
            ? sampleSize.getAsInt()
            : WorkSets.blocks(AuditSample.ofUsualCost(candidates, seed));
    return WorkSets.union(
        stored.count(),
        AuditSample.ofSize(first, size, seed),
        AuditSample.ofSize(
            WorkSets.filter(candidates, isLast), size - WorkSets.blocks(first), seed));
  }
}
