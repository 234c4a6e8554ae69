package nqueens.count;

/** A JVM has too little heap for the tasks that it would run at once. */
public final class HeapTooSmallException extends IllegalStateException {
  private static final long serialVersionUID = 2L;

  private final Heap heap;
  private final long sufficientMebibytes;

  HeapTooSmallException(Heap heap, long taskBytes, long sufficientMebibytes) {
    super(
        "A task of this count needs %s MiB, but a heap of %s MiB leaves %s MiB for each of %s."
            .formatted(
                -Math.floorDiv(-taskBytes, 1 << 20),
                heap.bytes() >> 20,
                heap.perTask() >> 20,
                heap.slots() == 1 ? "1 task" : heap.slots() + " tasks"));
    this.heap = heap;
    this.sufficientMebibytes = sufficientMebibytes;
  }

  /** Returns the heap that was too small, with its number of tasks and its kind of JVM. */
  public Heap heap() {
    return heap;
  }

  /** Returns a maximum heap size, in MiB, that has room for the same number of tasks. */
  public long sufficientMebibytes() {
    return sufficientMebibytes;
  }
}
