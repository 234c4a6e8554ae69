package nqueens.count;

import java.io.Serializable;

/**
 * The heap of a JVM, shared by the tasks that it runs at once. Not part of the API.
 *
 * @param bytes the whole heap
 * @param slots how many tasks run at once
 * @param owner what sets the two
 */
public record Heap(long bytes, int slots, Owner owner) implements Serializable {
  /** The most that is set aside for Spark, the plans and the collector. */
  private static final long RESERVE = 256L << 20;

  /** The kinds of JVM, with the options that size them. */
  public enum Owner {
    /** A JVM that the launcher or the user started. */
    JAVA("JAVA_OPTS=-Xmx", "fewer threads"),
    /** A driver with a local master, under {@code spark-submit}. */
    DRIVER("--driver-memory ", "fewer threads"),
    /** An executor. */
    EXECUTOR("--executor-memory ", "a lower --executor-cores");

    private final String option;
    private final String alternative;

    Owner(String option, String alternative) {
      this.option = option;
      this.alternative = alternative;
    }
  }

  /** Returns the heap of this JVM. */
  public static Heap here(int slots, Owner owner) {
    return new Heap(Runtime.getRuntime().maxMemory(), slots, owner);
  }

  /** Returns the bytes that one task may use. */
  public long perTask() {
    return (bytes - Math.min(RESERVE, bytes / 4)) / slots;
  }

  /**
   * Checks that each task can have so many bytes.
   *
   * @throws HeapTooSmallException if not; it names the setting that would do
   */
  public void require(long taskBytes) {
    if (perTask() >= taskBytes) {
      return;
    }
    double tasks = (double) taskBytes * slots;
    // Some collectors keep an eighth of -Xmx out of the heap that they report.
    double needed = Math.min(tasks + RESERVE, tasks * 4 / 3) * 8 / 7;
    long mebibytes = (long) Math.ceil(needed / (64 << 20)) * 64;
    throw new HeapTooSmallException(
        "A task of this count needs %s MiB, but a heap of %s MiB leaves %s MiB for each of %s. Use %s%sm%s."
            .formatted(
                -Math.floorDiv(-taskBytes, 1 << 20),
                bytes >> 20,
                perTask() >> 20,
                slots == 1 ? "1 task" : slots + " tasks",
                owner.option,
                mebibytes,
                slots == 1 ? "" : ", or " + owner.alternative));
  }
}
