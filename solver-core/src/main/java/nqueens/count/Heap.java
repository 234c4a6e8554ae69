package nqueens.count;

import java.io.Serializable;

/**
 * The heap of a JVM, shared by the tasks that it runs at once.
 *
 * @param bytes the whole heap
 * @param slots how many tasks run at once
 * @param owner what sets the two
 */
public record Heap(long bytes, int slots, Owner owner) implements Serializable {
  /** The most that is set aside for Spark, the plans and the collector. */
  private static final long RESERVE = 256L << 20;

  /** The kinds of JVM. Each has its own way to set the heap and the tasks that run at once. */
  public enum Owner {
    /** A JVM that the launcher or the user started. */
    JAVA,
    /** A driver with a local master, under {@code spark-submit}. */
    DRIVER,
    /** An executor. */
    EXECUTOR
  }

  /** Returns the heap of this JVM. */
  public static Heap here(int slots, Owner owner) {
    return new Heap(Runtime.getRuntime().maxMemory(), slots, owner);
  }

  /**
   * Returns the default number of threads for tasks of this many bytes: one for each core, or fewer
   * if this JVM's heap has no room for them all, and at least one.
   */
  public static int threadsThatFit(long taskBytes) {
    long fitting = here(1, Owner.JAVA).perTask() / Math.max(1, taskBytes);
    return (int) Math.max(1, Math.min(fitting, Runtime.getRuntime().availableProcessors()));
  }

  /** Returns the bytes that one task may use. */
  public long perTask() {
    return (bytes - Math.min(RESERVE, bytes / 4)) / slots;
  }

  /**
   * Checks that each task can have this many bytes.
   *
   * @throws HeapTooSmallException if not; it names the heap that would do
   */
  public void require(long taskBytes) {
    if (perTask() >= taskBytes) {
      return;
    }
    double tasks = (double) taskBytes * slots;
    // Some collectors keep an eighth of -Xmx out of the heap that they report.
    double needed = Math.min(tasks + RESERVE, tasks * 4 / 3) * 8 / 7;
    long mebibytes = (long) Math.ceil(needed / (64 << 20)) * 64;
    throw new HeapTooSmallException(this, taskBytes, mebibytes);
  }
}
