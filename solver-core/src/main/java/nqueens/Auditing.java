package nqueens;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.OptionalInt;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import nqueens.checkpoint.Folder;
import nqueens.count.Runner;
import nqueens.count.Shard;
import nqueens.operation.Audit;
import nqueens.operation.AuditChoice;
import nqueens.operation.Execution;
import nqueens.support.BadInputException;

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
 * least one. Blocks that are stored with two values are always recounted, in both plans. A mismatch
 * is stored at once, and a host that gave a value that is proven wrong is distrusted from then on.
 */
public final class Auditing {

  private final List<Folder> folders;
  private final Execution execution = new Execution();
  private final AuditChoice choice = new AuditChoice();

  Auditing(List<Folder> folders) {
    this.folders = List.copyOf(folders);
  }

  /** Recounts this many random records of those that the other settings leave. */
  public Auditing sample(int records) {
    if (records < 1) {
      throw new BadInputException("A sample needs at least 1 record, not %s.", records);
    }
    choice.sampleSize = OptionalInt.of(records);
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
    choice.units = List.copyOf(names);
    return this;
  }

  /** Leaves only the records that this host counted. */
  public Auditing host(String name) {
    choice.host = name;
    return this;
  }

  /** Leaves only the records that this kernel counted. */
  public Auditing kernel(String name) {
    choice.kernel = name;
    return this;
  }

  /** Repeats the sample of an earlier audit. */
  public Auditing seed(long seed) {
    choice.seed = seed;
    choice.seedGiven = true;
    return this;
  }

  /** Leaves only the records of one of several parts, which are those of {@link Counting#shard}. */
  public Auditing shard(int index, int parts) {
    return shard(new Shard(index, parts));
  }

  /** As {@link #shard(int, int)}, for a shard that may be a part of another. */
  public Auditing shard(Shard part) {
    choice.shard = part;
    return this;
  }

  /** Audits the second plan, if {@code wanted}. It is also audited if the folders hold no other. */
  public Auditing doubleCheck(boolean wanted) {
    choice.doubleCheck = wanted;
    return this;
  }

  /**
   * Recounts with the usual counter, if {@code wanted}, at the cost of a count. If a total fails a
   * check and no sample is chosen, it recounts both plans until the difference is explained.
   */
  public Auditing quick(boolean wanted) {
    choice.quick = wanted;
    return this;
  }

  /** Stores every recount or, unless {@code wanted}, nothing. By default it stores mismatches. */
  public Auditing store(boolean wanted) {
    choice.storesAll = wanted;
    choice.storesFindings = wanted;
    return this;
  }

  /**
   * Leaves out the records that a stored audit confirms, if {@code wanted}, so that audits add up.
   * Named {@link #units} and the sample of a {@link #seed} are recounted all the same.
   */
  public Auditing skipConfirmed(boolean wanted) {
    choice.skipConfirmed = wanted;
    return this;
  }

  /**
   * Draws the records of a host, such as the one that recounts, only once the others have run out.
   * The sample of a {@link #seed} takes no notice, as it is the same everywhere.
   */
  public Auditing drawLast(String hostName) {
    choice.avoidedHost = hostName;
    return this;
  }

  /**
   * Also ends the warnings about damaged files, if {@code wanted}. With a {@link #host}, it
   * distrusts that host, which sets aside its records and recounts in both plans.
   */
  public Auditing repair(boolean wanted) {
    choice.repair = wanted;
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
   * Audits. A wrong record is a result, not an exception.
   *
   * @throws IllegalArgumentException if the folders hold no count, or no record matches
   * @throws UncheckedIOException if a folder cannot be read; a {@link RepairException} if it cannot
   *     be repaired
   * @throws CancellationException if the calling thread is interrupted
   */
  public AuditResult run() {
    try {
      return new Audit(choice, execution).run(folders);
    } catch (IOException e) {
      throw Execution.unchecked(e);
    }
  }
}
