package nqueens;

import java.io.UncheckedIOException;
import java.util.List;
import java.util.OptionalInt;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import nqueens.checkpoint.Checkpoint;
import nqueens.count.AuditSample;
import nqueens.count.Count;
import nqueens.count.Runner;
import nqueens.count.Work;
import nqueens.internal.input.BadInputException;
import nqueens.internal.operation.AuditCandidates;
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
 * least one. Blocks that are stored with two values are always recounted.
 */
public final class Auditing {
  private final StoredCount folders;
  private final Execution execution = new Execution();
  private OptionalInt sampleSize = OptionalInt.empty();
  private List<String> units = List.of();
  private @Nullable String host;
  private @Nullable String kernel;
  private long seed = Seeds.fresh();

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
   * Audits. It writes nothing, and a wrong record is a result, not an exception.
   *
   * @throws IllegalArgumentException if the folders hold no count, or no record matches
   * @throws UncheckedIOException if a folder cannot be read
   * @throws CancellationException if the calling thread is interrupted
   */
  public AuditResult run() {
    AuditCandidates candidates = new AuditCandidates(host, kernel, units);
    Checkpoint stored = folders.read(candidates::offer);
    Count count = stored.count();
    Work sample =
        AuditCandidates.withRecords(count, draw(candidates.in(count)), stored.conflicts());
    return new AuditRun(folders, stored, execution).recount(sample, seed);
  }

  private Work draw(Work candidates) {
    if (sampleSize.isPresent()) {
      return AuditSample.ofSize(candidates, sampleSize.getAsInt(), seed);
    }
    return units.isEmpty() ? AuditSample.ofUsualCost(candidates, seed) : candidates;
  }
}
