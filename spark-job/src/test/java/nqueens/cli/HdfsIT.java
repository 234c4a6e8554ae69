package nqueens.cli;

import static nqueens.cli.Run.queens;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.StreamSupport;
import nqueens.checkpoint.Folder;
import nqueens.spark.Logging;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.hdfs.MiniDFSCluster;
import org.apache.hadoop.metrics2.MetricsRecord;
import org.apache.hadoop.metrics2.impl.MetricsCollectorImpl;
import org.apache.hadoop.metrics2.lib.DefaultMetricsSystem;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Checkpoints on Hadoop's mini cluster: a real name node and data node, on loopback. */
class HdfsIT {
  @TempDir static Path folder;
  private static MiniDFSCluster hdfs;
  private static String root;

  @BeforeAll
  static void start() throws IOException {
    Logging.quiet();
    hdfs = new MiniDFSCluster.Builder(new Configuration(), folder.resolve("hdfs").toFile()).build();
    root = "hdfs://127.0.0.1:" + hdfs.getNameNodePort();
  }

  @AfterAll
  static void stop() {
    hdfs.close();
  }

  @Test
  void shardsResumeMergeAndAudit() throws Exception {
    String stored = root + "/q14";
    for (int shard = 1; shard <= 11; shard++) {
      assertThat(
              queens("count", 14, "--depth", 2, "--checkpoint", stored, "--shard", shard + "/12")
                  .exitCode())
          .isZero();
    }
    assertThat(Folder.at(stored).list()).as("small files are merged").hasSizeLessThan(16);

    // A driver that died while writing leaves a file open, under its lease.
    FSDataOutputStream open =
        hdfs.getFileSystem().create(new org.apache.hadoop.fs.Path("/q14/tallies-dead-000001.tsv"));
    open.writeBytes("queens-checkpoint 1\nall\t");
    open.hflush();

    Object[] words = {"count", "--checkpoint", stored, "--output", root + "/answer"};
    Run last = LoopbackCluster.sparkSubmit(folder, List.of("--master", "local[2]"), words).finish();
    assertThat(last.err()).contains("Resuming", "tallies-dead-000001.tsv has 1 torn");
    assertThat(Folder.at(root + "/").read("answer")).asString().isEqualTo("365596\n");
    assertThat(queens("audit", stored, "--all").out()).endsWith("passed\n");
  }

  @Test
  void launcherHonoursHadoopConfDir() throws Exception {
    queens("count", 8, "--checkpoint", root + "/q8");
    Path conf = Files.createDirectory(folder.resolve("conf"));
    Files.writeString(
        conf.resolve("core-site.xml"),
        "<configuration><property><name>fs.defaultFS</name><value>%s</value></property></configuration>"
            .formatted(root));
    String launcher = System.getProperty("queens.root") + "/scripts/queens";
    Map<String, String> environment =
        Map.of("HADOOP_CONF_DIR", "" + conf, "QUEENS_CLASS_CACHE", "off");
    Run run = new Launched(folder, environment, List.of(launcher, "status", "hdfs:///q8")).finish();
    assertThat(run.out()).as(run.err()).contains("count     92");
  }

  @Test
  void aClosedFileIsForcedToDisk() throws Exception {
    long before = syncs();
    try (FSDataOutputStream plain =
        hdfs.getFileSystem().create(new org.apache.hadoop.fs.Path("/plain"))) {
      plain.write(1);
    }
    assertThat(syncs()).as("HDFS forces nothing unless it is asked").isEqualTo(before);

    Folder.at(root + "/synced").write("file", new byte[] {1});
    assertThat(syncs()).isGreaterThan(before);
  }

  /** Returns how often the data node has forced a file to disk. */
  private static long syncs() {
    MetricsCollectorImpl collector = new MetricsCollectorImpl();
    String source = hdfs.getDataNodes().get(0).getMetrics().name();
    DefaultMetricsSystem.instance().getSource(source).getMetrics(collector, true);
    MetricsRecord record = collector.getRecords().get(0);
    return StreamSupport.stream(record.metrics().spliterator(), false)
        .filter(metric -> metric.name().equals("FsyncCount"))
        .findFirst()
        .orElseThrow()
        .value()
        .longValue();
  }

  @Test
  void fullQuotaIsFoundBeforeCounting() throws IOException {
    org.apache.hadoop.fs.Path full = new org.apache.hadoop.fs.Path("/full");
    hdfs.getFileSystem().mkdirs(full);
    hdfs.getFileSystem().setQuota(full, 100, 1);
    Run run = queens("count", 26, "--checkpoint", root + "/full");
    assertThat(run.exitCode()).isEqualTo(4);
    assertThat(run.err()).contains("Cannot write to the checkpoint folder", "quota");
  }
}
