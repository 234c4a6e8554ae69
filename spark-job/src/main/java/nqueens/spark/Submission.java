package nqueens.spark;

import java.util.Optional;

/** How this JVM was started. Asking loads no Spark class. Not part of the API. */
public final class Submission {
  private Submission() {}

  /** Returns the master that {@code spark-submit} set, if it started this JVM. */
  public static Optional<String> master() {
    return Optional.ofNullable(System.getProperty("spark.master"));
  }

  /** Tells whether this driver runs on some machine of the cluster, away from the user. */
  public static boolean isClusterMode() {
    // On Kubernetes the driver's pod submits the job again, in client mode.
    return "cluster".equals(System.getProperty("spark.submit.deployMode"))
        || Boolean.getBoolean("spark.kubernetes.submitInDriver");
  }
}
