package nqueens.count;

/** Runs work somewhere: on threads of this JVM, or on a cluster. */
public interface Runner {
  /**
   * Runs every block of the work that the deadline leaves time for. If the listener throws, the
   * tasks are stopped.
   *
   * @throws java.util.concurrent.CancellationException if the runner's cancellation is requested
   * @throws HeapTooSmallException before counting, if a task would lack memory
   */
  void run(Work work, RunSettings settings, Listener listener);

  /** Hears of a run, on the thread that called {@link #run}. */
  @FunctionalInterface
  interface Listener {
    /** Takes the result of a task as it ends, exactly once. */
    void accept(Report report);

    /** Is called several times a second while no task ends. */
    default void idle() {}
  }
}
