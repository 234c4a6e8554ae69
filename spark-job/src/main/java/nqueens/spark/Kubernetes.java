package nqueens.spark;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.apache.spark.SparkConf;

/** What Spark does not tell of a Kubernetes cluster: each pod's node, and why a pod is refused. */
final class Kubernetes {
  /** The attribute of an executor that names its node to the driver. */
  static final String NODE_ATTRIBUTE = "QUEENS_HOST";

  private static final String POD_TEMPLATE = "spark.kubernetes.executor.podTemplateFile";
  private static final String EXECUTOR_POD =
      """
      apiVersion: v1
      kind: Pod
      spec:
        containers:
          - name: spark-kubernetes-executor
            env:
              - name: QUEENS_HOST
                valueFrom: {fieldRef: {fieldPath: spec.nodeName}}
              - name: SPARK_EXECUTOR_ATTRIBUTE_QUEENS_HOST
                valueFrom: {fieldRef: {fieldPath: spec.nodeName}}
      """;

  private static volatile String refusal = "";

  private Kubernetes() {}

  static boolean isMaster(String url) {
    return url.startsWith("k8s://");
  }

  /**
   * Has Kubernetes tell each executor the name of its node, for the records and the driver. A pod's
   * own name is gone with the pod, and says nothing of the machine.
   */
  static void nameHostsByNode(SparkConf conf) {
    if (conf.contains(POD_TEMPLATE)) {
      return;
    }
    try {
      Path template = Files.writeString(Files.createTempFile("queens-pod", ".yaml"), EXECUTOR_POD);
      template.toFile().deleteOnExit();
      conf.set(POD_TEMPLATE, template.toString());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /**
   * Gives a notice for each new reason why a pod is refused. Spark only logs a warning every
   * second.
   */
  static void reportRefusals(Consumer<String> notices) {
    try {
      WarningTap.attach(
          "org.apache.spark.scheduler.cluster.k8s.ExecutorPodsSnapshotsStoreImpl",
          failure -> {
            String reason =
                String.valueOf(failure.getMessage())
                    .replaceAll("(?s)^.*?Message: |\\.? Received status: .*", "");
            String latest = "Kubernetes refuses an executor's pod: " + reason + ".";
            // Each try has a pod of another number.
            if (!latest.replaceAll("\\d+", "").equals(refusal.replaceAll("\\d+", ""))) {
              notices.accept(latest);
            }
            refusal = latest;
          });
    } catch (LinkageError | ClassCastException otherBackEnd) {
      // Its own configuration rules then.
    }
  }

  static String whyNoExecutor() {
    return refusal.isEmpty() ? "'kubectl describe pods' says why they do not start." : refusal;
  }
}
