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
import org.apache.spark.SparkContext;
import org.apache.spark.scheduler.ExecutorDecommissionInfo;
import org.apache.spark.status.api.v1.ExecutorSummary;
import org.jspecify.annotations.Nullable;
import scala.Option;

/**
 * Keeps tasks from distrusted hosts. Except on Kubernetes, only an executor knows its host's name,
 * so it declines a task that bars it. From then on Spark offers it none.
 */
final class BarredHosts {
  /** How long to wait for an executor on another host. */
  private static final long PATIENCE_NANOS = TimeUnit.SECONDS.toNanos(20);

  /** How often to look for new pods on a distrusted node. */
  private static final long LOOK_NANOS = TimeUnit.SECONDS.toNanos(1);

  /** Null where tasks run in the driver, which has no other host to go to. */
  private final @Nullable ExecutorAllocationClient cluster;

  private final Map<String, Set<String>> executorsByHost = new HashMap<>();
  private final Set<String> retired = new HashSet<>();
  private final SparkContext context;
  private long lastSlotNanos = System.nanoTime();
  private List<String> namesAtLastLook = List.of();
  private long lastLookNanos;

  BarredHosts(Session session) {
    context = session.context().sc();
    cluster = context.schedulerBackend() instanceof ExecutorAllocationClient client ? client : null;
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
    List<String> names = names(run);
    boolean due = !names.equals(namesAtLastLook) || System.nanoTime() - lastLookNanos > LOOK_NANOS;
    if (due && !names.isEmpty() && Kubernetes.isMaster(context.master())) {
      lookAtPods();
      namesAtLastLook = names;
      lastLookNanos = System.nanoTime();
    }
    for (String host : names) {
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

  /** To Spark each pod is a host, so a failed task would go round the pods of its node. */
  private void lookAtPods() {
    Object executors = ScalaBridge.call(context.statusStore(), "executorList", true);
    for (ExecutorSummary pod : ScalaBridge.elements(executors, ExecutorSummary.class)) {
      Option<String> node = pod.attributes().get(Kubernetes.NODE_ATTRIBUTE);
      if (node.isDefined()) {
        saw(pod.id(), node.get());
      }
    }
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
