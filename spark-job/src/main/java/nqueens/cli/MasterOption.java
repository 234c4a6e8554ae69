package nqueens.cli;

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

  /** Starts Spark on the master that was named, or else on {@code local[*]}. */
  Session start(Terminal terminal, String applicationName) {
    String url = Submission.master().orElse(master == null ? "local[*]" : master);
    if (master != null && !master.equals(url)) {
      terminal.note(
          "Running on %s, as spark-submit says. To use %s, put --master before the jar."
              .formatted(url, master));
    }
    terminal.prepareLogging();
    return Session.start(url, applicationName, terminal::note, terminal.cancellation());
  }
}
