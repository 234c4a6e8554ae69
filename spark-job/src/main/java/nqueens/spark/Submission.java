package nqueens.spark;

import java.util.List;
import java.util.Optional;
import nqueens.count.Heap;

/** How this JVM was started. Asking loads no Spark class. */
public final class Submission {
  private Submission() {}

  /** Returns the master that {@code spark-submit} set, if it started this JVM. */
  public static Optional<String> master() {
    return Optional.ofNullable(System.getProperty("spark.master"));
  }

  /** Returns the {@code spark-submit} line that started this JVM, up to the program's arguments. */
  public static Optional<String> command(List<String> arguments) {
    String line = System.getProperty("sun.java.command", "");
    String main = "org.apache.spark.deploy.SparkSubmit ";
    String tail = " " + String.join(" ", arguments);
    if (!line.startsWith(main) || !line.endsWith(tail)) {
      return Optional.empty();
    }
    return Optional.of(
        "spark-submit " + line.substring(main.length(), line.length() - tail.length()));
  }

  /** Returns whose options size the heap of this JVM. */
  public static Heap.Owner localHeapOwner() {
    return master().isPresent() ? Heap.Owner.DRIVER : Heap.Owner.JAVA;
  }

  /** Tells whether this driver runs on some machine of the cluster, away from the user. */
  public static boolean isClusterMode() {
    // On Kubernetes the driver's pod submits the job again, in client mode.
    return "cluster".equals(System.getProperty("spark.submit.deployMode"))
        || Boolean.getBoolean("spark.kubernetes.submitInDriver");
  }
}
