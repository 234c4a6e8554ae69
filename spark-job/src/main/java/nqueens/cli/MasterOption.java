package nqueens.cli;

import nqueens.spark.Master;
import nqueens.spark.Session;
import nqueens.spark.Submission;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** {@code --master}, and the session that it leads to. */
final class MasterOption {
  @Option(
      names = "--master",
      paramLabel = "URL",
      description =
          "The Spark master, such as local[4] or spark://HOST:7077. Without one, short work runs"
              + " with no Spark and longer work on local[*].")
  private @Nullable String master;

  /** Tells whether a master was named, here or by {@code spark-submit}. */
  boolean isNamed() {
    return master != null || Submission.master().isPresent();
  }

  /** Tells whether {@code --master none} asks for no Spark, which counts and audits offer. */
  boolean isNone() {
    return "none".equals(master);
  }

  /** Refuses a malformed master, before anything is written. */
  void check() {
    if (!isNone()) {
      localThreads();
    }
  }

  /** Returns the threads of a local master, or 0 for a cluster. */
  int localThreads() {
    Master parsed = new Master(url());
    return parsed.isLocal() ? parsed.localThreads() : 0;
  }

  /** Starts Spark on the master that was named, or else on {@code local[*]}. */
  Session start(Terminal terminal, String applicationName) {
    String url = url();
    if (master != null && !master.equals(url)) {
      terminal.note(
          "Running on %s, as spark-submit says. To use %s, put --master before the jar."
              .formatted(url, master));
    }
    terminal.prepareLogging();
    return Session.start(url, applicationName, terminal::note, terminal.cancellation());
  }

  private String url() {
    return Submission.master().orElse(master == null ? "local[*]" : master);
  }
}
