package nqueens.spark;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import nqueens.count.Fault;
import nqueens.count.FaultException;
import nqueens.count.HeapTooSmallException;
import nqueens.count.Runner;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.jspecify.annotations.Nullable;

/** Tells a count's listener of failed self-checks, and finds the cause of a job's end. */
final class TaskFailures {
  private final Runner.Listener listener;
  private final Set<Fault> reported = new HashSet<>();
  private @Nullable Throwable latest;

  TaskFailures(Runner.Listener listener) {
    this.listener = listener;
  }

  /** Takes what tasks threw. Spark tries them again, which cannot mend too small a heap. */
  void addAll(List<TaskWatch.Failure> failures) {
    for (TaskWatch.Failure failure : failures) {
      failure.exception().ifPresent(this::add);
    }
  }

  /** Returns the latest failure, if it was a self-check. */
  Optional<RuntimeException> fault() {
    return Optional.ofNullable(latest)
        .map(thrown -> ExceptionUtils.throwableOfType(thrown, FaultException.class));
  }

  /** Returns what to throw for a job that has failed. */
  RuntimeException explain(ClusterException failure) {
    // A task that no executor may try again ends its job without saying what it threw.
    boolean excluded = ExceptionUtils.getRootCauseMessage(failure).contains("excludeOnFailure");
    Throwable cause = excluded && latest != null ? latest : failure;
    add(cause);
    FaultException fault = ExceptionUtils.throwableOfType(cause, FaultException.class);
    if (fault != null) {
      return fault;
    }
    return cause instanceof ClusterException
        ? failure
        : ClusterException.summarising("No executor is left for a task that failed", cause);
  }

  private void add(Throwable thrown) {
    latest = thrown;
    for (Throwable cause : ExceptionUtils.getThrowableList(thrown)) {
      if (cause instanceof HeapTooSmallException tooSmall) {
        throw tooSmall;
      }
      if (cause instanceof FaultException failed && reported.add(failed.fault())) {
        listener.failed(failed.fault());
      }
    }
  }
}
