package nqueens.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hdfs.MiniDFSCluster;
import org.apache.hadoop.yarn.api.records.ApplicationReport;
import org.apache.hadoop.yarn.client.api.YarnClient;
import org.apache.hadoop.yarn.conf.YarnConfiguration;
import org.apache.hadoop.yarn.server.MiniYARNCluster;

/** Hadoop's mini clusters of YARN and HDFS, on loopback. Containers are children of this JVM. */
final class LoopbackYarn implements AutoCloseable {
  private final Path folder;
  private final Path hadoopConf;
  private final MiniDFSCluster hdfs;
  private final MiniYARNCluster yarn;
  private final YarnClient client = YarnClient.createYarnClient();

  LoopbackYarn(Path folder) throws Exception {
    this.folder = folder;
    hdfs = new MiniDFSCluster.Builder(new Configuration(), folder.resolve("hdfs").toFile()).build();
    YarnConfiguration conf = new YarnConfiguration(hdfs.getConfiguration(0));
    // The mini cluster's own is a test class, which Spark lacks.
    conf.set("net.topology.node.switch.mapping.impl", "org.apache.hadoop.net.ScriptBasedMapping");
    conf.setBoolean(YarnConfiguration.NM_DISK_HEALTH_CHECK_ENABLE, false);
    conf.setInt(YarnConfiguration.YARN_MINICLUSTER_NM_PMEM_MB, 16_384);
    conf.setLong(YarnConfiguration.RM_NM_HEARTBEAT_INTERVAL_MS, 100);
    conf.setFloat("yarn.scheduler.capacity.maximum-am-resource-percent", 1);
    conf.set("yarn.scheduler.capacity.root.queues", "default");
    conf.setInt("yarn.scheduler.capacity.root.default.capacity", 100);
    for (String daemon : List.of("resourcemanager", "nodemanager")) {
      conf.set("yarn." + daemon + ".bind-host", "127.0.0.1");
    }
    System.setProperty("test.build.data", folder.toString());
    yarn = new MiniYARNCluster("queens", 1, 1, 1);
    yarn.init(conf);
    yarn.start();
    assertThat(yarn.waitForNodeManagersToConnect(60_000)).isTrue();
    client.init(yarn.getConfig());
    client.start();
    hadoopConf = Files.createDirectory(folder.resolve("hadoop-conf"));
    for (String name : List.of("core-site.xml", "yarn-site.xml")) {
      try (OutputStream file = Files.newOutputStream(hadoopConf.resolve(name))) {
        yarn.getConfig().writeXml(file);
      }
    }
  }

  /** Returns the URI of a path on HDFS. */
  String onHdfs(String path) {
    return "hdfs://127.0.0.1:" + hdfs.getNameNodePort() + path;
  }

  /** Submits the jar in a deploy mode. */
  Launched submit(String mode, List<String> sparkOptions, Object... args) throws IOException {
    List<String> options = new ArrayList<>(List.of("--master=yarn", "--deploy-mode=" + mode));
    options.add("--conf=spark.yarn.jars=local:" + LoopbackCluster.sparkHome() + "/jars/*");
    for (String role : List.of("spark.yarn.appMasterEnv", "spark.executorEnv")) {
      options.add("--conf=" + role + ".SPARK_LOCAL_IP=127.0.0.1");
      options.add("--conf=" + role + ".JAVA_HOME=" + System.getProperty("java.home"));
    }
    options.add("--conf=spark.yarn.report.interval=200ms");
    options.add("--conf=spark.yarn.scheduler.heartbeat.interval-ms=200ms");
    options.add("--conf=spark.yarn.am.extraJavaOptions=" + String.join(" ", Launched.QUICK_START));
    options.addAll(LoopbackCluster.QUICK_START);
    options.addAll(sparkOptions);
    return LoopbackCluster.sparkSubmit(
        folder, Map.of("HADOOP_CONF_DIR", hadoopConf.toString()), options, args);
  }

  ApplicationReport lastApplication() throws Exception {
    return client.getApplications().stream()
        .max(Comparator.comparing(ApplicationReport::getApplicationId))
        .orElseThrow();
  }

  /** Returns what the containers of an application wrote to stdout, or to stderr. */
  String log(ApplicationReport application, String stream) throws IOException {
    String logs = yarn.getNodeManager(0).getConfig().get(YarnConfiguration.NM_LOG_DIRS);
    StringBuilder text = new StringBuilder();
    try (Stream<Path> files = Files.walk(Path.of(logs, "" + application.getApplicationId()))) {
      for (Path file : files.filter(path -> path.endsWith(stream)).sorted().toList()) {
        text.append(Files.readString(file));
      }
    }
    return text.toString();
  }

  /** Returns the JVMs of containers that run a main class. */
  static List<ProcessHandle> containers(String mainClass) {
    return ProcessHandle.current()
        .descendants()
        .filter(process -> process.info().command().orElse("").endsWith("/java"))
        .filter(process -> commandLine(process).contains(mainClass))
        .toList();
  }

  private static String commandLine(ProcessHandle process) {
    try {
      // Java itself reads only the first 4096 bytes.
      return Files.readString(Path.of("/proc", "" + process.pid(), "cmdline"));
    } catch (IOException ended) {
      return "";
    }
  }

  @Override
  public void close() throws IOException {
    client.close();
    yarn.close();
    hdfs.close();
  }
}
