package nqueens.bench;

import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;

/** The options of a count on more and more cores. */
final class ScalingOptions {
  @Option(
      names = "--cores",
      required = true,
      paramLabel = "C",
      description =
          "Count on 1, 2, 4 ... C cores of --master, which is none (the default), local or a cluster. A cluster is reached by the spark-submit of SPARK_HOME, with one core to an executor.")
  int cores;

  @Option(
      names = "--submit-option",
      paramLabel = "OPTION",
      description = "An option for spark-submit, such as --executor-memory=2g. May be repeated.")
  List<String> submitOptions = new ArrayList<>();

  /** Returns the spark-submit line, up to the jar, that starts no task until it has these cores. */
  List<String> submit(String sparkHome, String master, int wanted) {
    List<String> words =
        new ArrayList<>(List.of(sparkHome + "/bin/spark-submit", "--master=" + master));
    words.addAll(submitOptions);
    words.addAll(
        List.of(
            "--conf=spark.executor.cores=1",
            "--conf=spark.cores.max=" + wanted,
            "--conf=spark.executor.instances=" + wanted,
            "--conf=spark.dynamicAllocation.enabled=false",
            "--conf=spark.scheduler.minRegisteredResourcesRatio=1",
            "--conf=spark.scheduler.maxRegisteredResourcesWaitingTime=2min"));
    return words;
  }
}
