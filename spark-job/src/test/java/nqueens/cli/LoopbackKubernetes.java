package nqueens.cli;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyPairGenerator;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;

/**
 * A real API server with its etcd, on loopback. It has no nodes, so a test starts the pods that
 * Spark asks for as plain processes, much as the entry point of Spark's image would.
 */
final class LoopbackKubernetes implements AutoCloseable {
  static final String JAR_IN_IMAGE = "/opt/queens/queens.jar";

  private static final String KUBECONFIG =
      """
      apiVersion: v1
      kind: Config
      current-context: own
      contexts: [{name: own, context: {cluster: own, user: own}}]
      clusters: [{name: own, cluster: {server: "%s", certificate-authority: "%s/apiserver.crt"}}]
      users: [{name: own, user: {token: "%s"}}]
      """;

  private final Path folder;
  private final String url = "https://127.0.0.1:" + freePort();
  private final List<Launched> servers = new ArrayList<>();

  LoopbackKubernetes(Path folder) throws Exception {
    this.folder = folder;
    String token = UUID.randomUUID().toString();
    Files.writeString(folder.resolve("tokens.csv"), token + ",admin,1,system:masters\n");
    Files.writeString(folder.resolve("admin.yaml"), KUBECONFIG.formatted(url, folder, token));
    byte[] key = KeyPairGenerator.getInstance("RSA").generateKeyPair().getPrivate().getEncoded();
    Files.writeString(
        folder.resolve("accounts.pem"),
        "-----BEGIN PRIVATE KEY-----\n%s\n-----END PRIVATE KEY-----\n"
            .formatted(Base64.getMimeEncoder().encodeToString(key)));
  }

  void start() throws Exception {
    String etcd = "http://127.0.0.1:" + freePort();
    servers.add(
        shell(
            """
            exec etcd --listen-client-urls %1$s --advertise-client-urls %1$s --listen-peer-urls %2$s \\
              --initial-advertise-peer-urls %2$s --initial-cluster default=%2$s"""
                .formatted(etcd, "http://127.0.0.1:" + freePort())));
    // etcd 3.4 lacks what WatchList needs.
    Launched api =
        shell(
            """
            exec kube-apiserver --etcd-servers %s --secure-port %s --bind-address 127.0.0.1 \\
              --advertise-address 127.0.0.1 --endpoint-reconciler-type none --cert-dir . \\
              --token-auth-file tokens.csv --authorization-mode RBAC --feature-gates WatchList=false \\
              --service-account-issuer %s --service-account-key-file accounts.pem \\
              --service-account-signing-key-file accounts.pem --service-cluster-ip-range 10.0.0.0/24"""
                .formatted(etcd, url.substring(url.lastIndexOf(':') + 1), url));
    servers.add(api);
    api.awaitWhileRunning(
        "the API server",
        () -> shell("sleep 1; kubectl get --raw /readyz").finish().exitCode() == 0);
  }

  String url() {
    return url;
  }

  /**
   * Starts a shell in which kubectl and spark-submit know only this cluster, as its administrator.
   */
  Launched shell(String script) throws IOException {
    return shell("admin.yaml", script);
  }

  private Launched shell(String kubeconfig, String script) throws IOException {
    String programs =
        requireNonNull(
            System.getProperty("queens.kubernetes"),
            "Set -Dqueens.kubernetes to the PATH of its programs");
    String path = programs + ":" + LoopbackCluster.sparkHome() + "/bin:" + System.getenv("PATH");
    return new Launched(
        folder,
        Map.of(
            "PATH",
            path,
            "KUBECONFIG",
            folder + "/" + kubeconfig,
            "KUBECACHEDIR",
            folder + "/cache"),
        List.of("bash", "-c", script));
  }

  Run kubectl(String arguments) throws Exception {
    Run run = shell("kubectl -n queens " + arguments).finish();
    assertThat(run.exitCode()).as(run.err()).isZero();
    return run;
  }

  /** Returns the pods that a label selects, and that have not been started. */
  List<JsonNode> pending(String label) throws Exception {
    return kubectl("get pods -o json --field-selector status.phase=Pending -l " + label)
        .json()
        .get("items")
        .valueStream()
        .toList();
  }

  void setPhase(JsonNode pod, String phase) throws Exception {
    String patch =
        """
        {"status": {"phase": "%s", "conditions": [{"type": "Ready", "status": "%s"}]}}"""
            .formatted(phase, phase.equals("Running") ? "True" : "False");
    kubectl("patch pod %s --subresource status -p '%s'".formatted(name(pod), patch));
  }

  /** Runs a driver with no rights but those of its pod's account. */
  Launched startDriver(JsonNode pod, List<String> sparkOptions) throws Exception {
    String token =
        kubectl("create token " + pod.at("/spec/serviceAccountName").asText()).out().strip();
    Files.writeString(folder.resolve("driver.yaml"), KUBECONFIG.formatted(url, folder, token));
    String settings =
        "get configmap " + pod.at("/spec/volumes").findValue("configMap").get("name").asText();
    Launched.await(
        "the driver's settings", () -> !kubectl(settings + " --ignore-not-found").out().isEmpty());
    Files.writeString(
        folder.resolve("spark.properties"),
        kubectl(settings + " -o json").json().at("/data/spark.properties").asText());
    String jar = System.getProperty("queens.jar");
    String arguments =
        pod.at("/spec/containers/0/args")
            .valueStream()
            .skip(1)
            .map(JsonNode::asText)
            .collect(Collectors.joining(" "))
            .replace("/opt/spark/conf/", "")
            .replace(JAR_IN_IMAGE, jar);
    setPhase(pod, "Running");
    // Loopback has neither a service's name nor ports to spare.
    return shell(
        "driver.yaml",
        """
        spark-submit --deploy-mode client --conf spark.kubernetes.driver.master=%s \\
          --conf spark.driver.host=127.0.0.1 --conf spark.driver.port=0 \\
          --conf spark.blockManager.port=0 --conf spark.driver.blockManager.port=0 \\
          --conf spark.ui.enabled=false --conf spark.jars=local://%s '%s' %s"""
            .formatted(url, jar, String.join("' '", sparkOptions), arguments));
  }

  /** Runs an executor on a node. As in a cluster, each pod has an address of its own. */
  Launched startExecutor(JsonNode pod, String node) throws Exception {
    String address = "127.0.0." + pod.at("/metadata/labels/spark-exec-id").asText();
    Map<String, String> fields = Map.of("spec.nodeName", node, "status.podIP", address);
    Map<String, String> variables = new HashMap<>();
    for (JsonNode variable : pod.at("/spec/containers/0/env")) {
      String field = variable.at("/valueFrom/fieldRef/fieldPath").asText();
      variables.put(
          variable.get("name").asText(),
          fields.getOrDefault(field, variable.path("value").asText()));
    }
    variables.put("SPARK_LOCAL_DIRS", folder.toString());
    variables.remove("SPARK_CONF_DIR");
    String script =
        """
        for option in "${!SPARK_JAVA_OPT_@}"; do options+=("${!option}"); done
        exec java "${options[@]}" -XX:TieredStopAtLevel=1 -cp "$SPARK_CLASSPATH:$SPARK_HOME/jars/*" \\
          org.apache.spark.scheduler.cluster.k8s.KubernetesExecutorBackend \\
          --driver-url "$SPARK_DRIVER_URL" --executor-id "$SPARK_EXECUTOR_ID" \\
          --cores "$SPARK_EXECUTOR_CORES" --app-id "$SPARK_APPLICATION_ID" \\
          --hostname "$SPARK_EXECUTOR_POD_IP" --podName "$0"
        """;
    setPhase(pod, "Running");
    return new Launched(folder, variables, List.of("bash", "-c", script, name(pod)));
  }

  private static String name(JsonNode pod) {
    return pod.at("/metadata/name").asText();
  }

  private static int freePort() throws IOException {
    try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      return socket.getLocalPort();
    }
  }

  @Override
  public void close() {
    servers.forEach(Launched::close);
  }
}
