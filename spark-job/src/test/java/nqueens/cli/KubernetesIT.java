package nqueens.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.yaml.snakeyaml.Yaml;

/**
 * The manual's line, submitted to a mock API server. The test then starts the pods that Spark asks
 * for as plain processes, much as the entry point of Spark's image would.
 */
@Tag("matrix")
class KubernetesIT {
  private static final Path ROOT = Path.of(System.getProperty("queens.root"));
  private static final String JAR_IN_IMAGE = "/opt/queens/queens.jar";

  @TempDir Path folder;

  @Test
  void theDocumentedLineCountsAndRecordsTheNode() throws Exception {
    assertThat(ROOT.resolve("conf/Dockerfile")).content().contains("queens.jar " + JAR_IN_IMAGE);
    try (MockKubernetes api = new MockKubernetes()) {
      Run submission = shell(documentedLine(api)).finish();
      assertThat(submission.exitCode()).as(submission.err()).isZero();
      JsonNode driver = api.pod("driver").orElseThrow();
      int requestsOfSubmission = api.requests().size();

      try (Launched running = startDriver(driver, api)) {
        running.awaitWhileRunning("an executor's pod", () -> api.pod("executor").isPresent());
        try (Launched executor = startExecutor(api.pod("executor").orElseThrow())) {
          Run run = running.finish();
          assertThat(run.exitCode()).as(run.err() + executor.err()).isZero();
        }
      }

      assertThat(folder.resolve("q12.txt")).hasContent("14200");
      JsonNode status = Run.queens("status", folder.resolve("q12"), "--json").json();
      assertThat(status.get("hosts").findValuesAsText("host")).containsExactly("node-7");
      assertAllowed(driver, api.requests().subList(requestsOfSubmission, api.requests().size()));
    }
  }

  private String documentedLine(MockKubernetes api) throws IOException {
    String manual = Files.readString(ROOT.resolve("docs/cluster.md"));
    Matcher line = Pattern.compile("(?s)spark-submit --master k8s://.*?[^\\\\]\n").matcher(manual);
    assertThat(line.find()).isTrue();
    String small =
        "--conf spark.kubernetes.submission.waitAppCompletion=false --executor-cores 1"
            + " --conf spark.executor.instances=1 local://";
    return line.group()
        .replace("https://HOST:6443", api.url())
        .replace("conf/", ROOT + "/conf/")
        .replace("local://", small)
        .replace("s3a://BUCKET", "file:" + folder)
        .replace("count 26", "count 12")
        .replace("/q26", "/q12");
  }

  private Launched startDriver(JsonNode pod, MockKubernetes api) throws IOException {
    String settings = "/data/spark.properties";
    Files.writeString(
        folder.resolve("spark.properties"),
        api.find(settings, "(?s).+").orElseThrow().at(settings).asText());
    String arguments =
        pod.at("/spec/containers/0/args")
            .valueStream()
            .skip(1)
            .map(JsonNode::asText)
            .collect(Collectors.joining(" "))
            .replace("/opt/spark/conf/", "")
            .replace(JAR_IN_IMAGE, System.getProperty("queens.jar"));
    // The mock has no watches, and loopback has neither a service's name nor ports to spare.
    return shell(
        """
        spark-submit --deploy-mode client --conf spark.kubernetes.driver.master=%s \\
          --conf spark.kubernetes.executor.enableApiWatcher=false \\
          --conf spark.kubernetes.executor.enableApiPolling=false \\
          --conf spark.driver.host=127.0.0.1 --conf spark.driver.port=0 \\
          --conf spark.blockManager.port=0 --conf spark.driver.blockManager.port=0 \\
          --conf spark.ui.port=0 --conf spark.jars=local://%s %s"""
            .formatted(api.url(), System.getProperty("queens.jar"), arguments));
  }

  private Launched startExecutor(JsonNode pod) throws IOException {
    Map<String, String> fields = Map.of("spec.nodeName", "node-7", "status.podIP", "127.0.0.1");
    Map<String, String> variables = new HashMap<>();
    for (JsonNode variable : pod.at("/spec/containers/0/env")) {
      String field = variable.at("/valueFrom/fieldRef/fieldPath").asText();
      String value = fields.getOrDefault(field, variable.path("value").asText());
      variables.put(variable.get("name").asText(), value);
    }
    variables.put("SPARK_LOCAL_DIRS", folder.toString());
    variables.remove("SPARK_CONF_DIR");
    String script =
        """
        for option in "${!SPARK_JAVA_OPT_@}"; do options+=("${!option}"); done
        exec java "${options[@]}" -cp "$SPARK_HOME/jars/*" \\
          org.apache.spark.scheduler.cluster.k8s.KubernetesExecutorBackend \\
          --driver-url "$SPARK_DRIVER_URL" --executor-id "$SPARK_EXECUTOR_ID" \\
          --cores "$SPARK_EXECUTOR_CORES" --app-id "$SPARK_APPLICATION_ID" \\
          --hostname "$SPARK_EXECUTOR_POD_IP" --podName "$0"
        """;
    String name = pod.at("/metadata/name").asText();
    return new Launched(folder, variables, List.of("bash", "-c", script, name));
  }

  private Launched shell(String line) throws IOException {
    Map<String, String> noOtherCluster =
        Map.of(
            "KUBECONFIG",
            folder.resolve("none").toString(),
            "PATH",
            LoopbackCluster.sparkHome() + "/bin:" + System.getenv("PATH"));
    return new Launched(folder, noOtherCluster, List.of("bash", "-c", line));
  }

  /** Checks the driver's requests against the role that the manifest gives its account. */
  private static void assertAllowed(JsonNode driver, List<MockKubernetes.Request> requests)
      throws IOException {
    Map<String, JsonNode> manifest = new HashMap<>();
    for (Object part : new Yaml().loadAll(Files.readString(ROOT.resolve("conf/kubernetes.yaml")))) {
      JsonNode object = new ObjectMapper().valueToTree(part);
      manifest.put(object.get("kind").asText(), object);
    }
    JsonNode role = manifest.get("Role");
    JsonNode binding = manifest.get("RoleBinding");
    assertThat(binding.at("/roleRef/name")).isEqualTo(role.at("/metadata/name"));
    assertThat(driver.at("/spec/serviceAccountName"))
        .isEqualTo(binding.at("/subjects/0/name"))
        .isEqualTo(manifest.get("ServiceAccount").at("/metadata/name"));
    assertThat(requests).isNotEmpty();
    for (MockKubernetes.Request request : requests) {
      assertThat(request.namespace()).isEqualTo(role.at("/metadata/namespace").asText());
      assertThat(role.at("/rules/0/resources")).map(JsonNode::asText).contains(request.resource());
      assertThat(role.at("/rules/0/verbs")).map(JsonNode::asText).contains(request.verb());
    }
  }
}
