package nqueens.spark;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import nqueens.count.FaultException;
import nqueens.count.Runner;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.spark.ExecutorAllocationClient;
import org.apache.spark.scheduler.ExecutorDecommissionInfo;
import org.jspecify.annotations.Nullable;
import scala.Option;

/**
 * Keeps tasks from distrusted hosts. Only an executor knows its host's name, so it declines a task
 * that bars it. From then on Spark offers it none.
 */
final class BarredHosts {
  /** How long to wait for an executor on another host. */
  private static final long PATIENCE_NANOS = TimeUnit.SECONDS.toNanos(20);

  /** Null where tasks run in the driver, which has no other host to go to. */
  private final @Nullable ExecutorAllocationClient cluster;

  private final Map<String, Set<String>> executorsByHost = new HashMap<>();
  private final Set<String> retired = new HashSet<>();
  private long lastSlotNanos = System.nanoTime();

  BarredHosts(Session session) {
    cluster =
        session.context().sc().schedulerBackend() instanceof ExecutorAllocationClient client
            ? client
            : null;
  }

  List<String> names(Runner.Listener run) {
    return cluster == null ? List.of() : List.copyOf(run.distrustedHosts());
  }

  void saw(String executor, String host) {
    executorsByHost.computeIfAbsent(host, unused -> new HashSet<>()).add(executor);
  }

  void saw(TaskWatch.Failure failure) {
    failure
        .exception()
        .map(thrown -> ExceptionUtils.throwableOfType(thrown, FaultException.class))
        .ifPresent(failed -> saw(failure.executor(), failed.fault().host()));
  }

  /** Retires the executors of distrusted hosts. Returns false if there has long been no other. */
  boolean retireLeavesAny(Runner.Listener run, int slots) {
    for (String host : names(run)) {
      for (String executor : executorsByHost.getOrDefault(host, Set.of())) {
        if (retired.add(executor)) {
          // As if it had asked for this. So it is not told to exit, and none takes its place.
          requireNonNull(cluster)
              .decommissionExecutor(
                  executor,
                  new ExecutorDecommissionInfo("distrusted host", Option.empty()),
                  false,
                  true);
        }
      }
    }
    lastSlotNanos = slots > 0 ? System.nanoTime() : lastSlotNanos;
    return !areAllThereIs(slots) || System.nanoTime() - lastSlotNanos < PATIENCE_NANOS;
  }

  boolean areAllThereIs(int slots) {
    return slots == 0 && !retired.isEmpty();
  }

  ClusterException noExecutor(Runner.Listener run) {
    return new ClusterException(
        "Every executor is on a distrusted host (%s). Add another machine, or run without a cluster."
            .formatted(String.join(", ", names(run))),
        null);
  }
}
