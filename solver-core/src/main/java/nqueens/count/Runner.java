package nqueens.count;

import java.util.Set;

/** Runs work somewhere: on threads of this JVM, or on a cluster. */
public interface Runner {
  /**
   * Runs every block of the work that the deadline leaves time for. If the listener throws, the
   * tasks are stopped.
   *
   * @throws java.util.concurrent.CancellationException if the runner's cancellation is requested
   * @throws HeapTooSmallException before counting, if a task would lack memory
   * @throws FaultException if a task fails a self-check, and cannot be tried elsewhere
   */
  void run(Work work, RunSettings settings, Listener listener);

  /** Hears of a run, on the thread that called {@link #run}. */
  @FunctionalInterface
  interface Listener {
    /** Takes the result of a task as it ends, exactly once. */
    void accept(Report report);

    /** Is called several times a second while no task ends. */
    default void idle() {}

    /** Is called in place of {@link #idle} until the first task starts, if that takes a while. */
    default void waiting() {
      idle();
    }

    /** Hears, now and then, the predicted core-seconds that the running tasks have done. */
    default void advanced(double cost) {}

    /** Hears of a task that failed a self-check. A cluster tries it again, and threads stop. */
    default void failed(Fault fault) {}

    /** Names the hosts on which a recount of a task's blocks would prove less than on others. */
    default Set<String> hostsToAvoid(Task task) {
      return Set.of();
    }

    /** Names the hosts that are distrusted by now. A cluster gives them no more tasks. */
    default Set<String> distrustedHosts() {
      return Set.of();
    }
  }
}
