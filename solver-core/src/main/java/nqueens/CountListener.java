package nqueens;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import nqueens.count.Fault;

/**
 * Hears what happens in a count or an audit, on the thread that runs it. Override what you need. A
 * method that throws stops the work.
 *
 * <pre>{@code
 * CountListener log =
 *     new CountListener() {
 *       public void damaged(List<String> files) {
 *         files.forEach(System.err::println);
 *       }
 *     };
 * Queens.resuming(Path.of("q22")).listener(log).run();
 * }</pre>
 */
public interface CountListener {
  /** A count found torn or damaged files in its checkpoint. It counts their units again. */
  default void damaged(List<String> files) {}

  /** A count was asked for in one plan version, and goes on in that of its checkpoint. */
  default void planVersionOverruled(int requested, int stored) {}

  /** A count's shard has no units, because the count has work for only this many shards. */
  default void emptyShard(int maxShards) {}

  /**
   * The tasks are about to run. From here on, a count's checkpoint says what is counted. It is
   * called again for each further pass, such as one over what a distrusted host has counted.
   *
   * @param stored what was known before this run
   * @param progress this run's own work, and its predicted time
   */
  default void started(Coverage stored, CountProgress progress) {}

  /** The first task has started, a task has ended, or running ones have come further. */
  default void progressed(CountProgress progress) {}

  /** Some JVM runs a slower kernel than was asked for. The reason says what to do about it. */
  default void slowKernel(String reason) {}

  /**
   * A count could not write or read its checkpoint. It keeps its records, goes on, and tries again
   * about once a second. It calls this for each try that fails.
   *
   * @param left how much longer it will try, or zero for a {@linkplain Counting#cache cache}, which
   *     it can do without
   */
  default void folderFailed(IOException failure, Duration left) {}

  /** A task failed a self-check, which a checkpoint records. A cluster tries the task again. */
  default void selfCheckFailed(Fault fault) {}

  /** A recount differs, and the audit has tried to store that. A later one may overturn it. */
  default void mismatch(AuditMismatch found) {}

  /** An audit cannot store its recounts in some folder, and goes on without. */
  default void auditNotStored(IOException failure) {}

  /** The checkpoint works again. */
  default void folderRecovered() {}

  /** A count that had started is about to throw, and this much of it is known. */
  default void stopped(CountResult soFar) {}
}
