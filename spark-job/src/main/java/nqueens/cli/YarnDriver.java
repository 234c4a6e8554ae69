package nqueens.cli;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.List;
import java.util.Set;
import nqueens.checkpoint.Folder;
import nqueens.cli.console.ExitCode;
import nqueens.cli.console.Terminal;
import nqueens.spark.Session;
import nqueens.spark.Submission;
import picocli.CommandLine;
import picocli.CommandLine.ParseResult;

/**
 * A driver in YARN's cluster deploy mode. YARN fails one that has no Spark context after 100 s, or
 * ends with none. So there every command runs within a context, which it then finds running.
 */
final class YarnDriver {
  private static final Set<String> COUNTING = Set.of("count", "audit", "recount");
  private static final String VERDICT = "queens-exit-";

  private YarnDriver() {}

  static boolean isThisJvm() {
    return Submission.isClusterMode() && Submission.master().filter("yarn"::equals).isPresent();
  }

  /** Runs a parsed command line, within a context if this JVM needs one. */
  static int execute(ParseResult parsed, Terminal terminal) {
    if (!isThisJvm()) {
      return new CommandLine.RunLast().execute(parsed);
    }
    Session session;
    try {
      session = start(parsed.hasSubcommand() ? parsed.subcommand() : parsed, terminal);
    } catch (RuntimeException failure) {
      return Failures.report(failure, terminal);
    }
    try (session) {
      return executeOnce(parsed, terminal);
    } catch (IOException failure) {
      return Failures.report(failure, terminal);
    }
  }

  /**
   * YARN tries a failed application again, and an audit of another sample might then pass. So a
   * verdict is left for later attempts in the staging folder, which Spark deletes after the last.
   */
  private static int executeOnce(ParseResult parsed, Terminal terminal) throws IOException {
    Folder staging = Folder.at(requireNonNull(System.getenv("SPARK_YARN_STAGING_DIR")));
    for (int verdict : List.of(ExitCode.NO, ExitCode.OUT_OF_BUDGET)) {
      if (staging.contains(VERDICT + verdict)) {
        terminal.note("An earlier attempt's answer stands, and the command is not run again.");
        return verdict;
      }
    }
    int code = new CommandLine.RunLast().execute(parsed);
    if (Failures.isVerdict(code)) {
      staging.write(VERDICT + code, new byte[0]);
    }
    return code;
  }

  private static Session start(ParseResult command, Terminal terminal) {
    String size =
        command.matchedPositionals().stream()
            .flatMap(word -> word.originalStringValues().stream())
            .filter(word -> word.matches("\\d+(\\.\\.\\d+)?"))
            .findFirst()
            .map(word -> " " + word)
            .orElse("");
    String shard =
        command.hasMatchedOption("--shard")
            ? " --shard " + command.matchedOption("--shard").originalStringValues().get(0)
            : "";
    String name = command.commandSpec().qualifiedName() + size + shard;
    terminal.prepareLogging();
    return Session.start(
        "yarn",
        name,
        COUNTING.contains(command.commandSpec().name()),
        terminal::note,
        terminal::isInterrupted);
  }
}
