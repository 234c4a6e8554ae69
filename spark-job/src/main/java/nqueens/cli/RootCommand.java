package nqueens.cli;

import nqueens.cli.console.Terminal;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** The options that every command takes. */
@Command(
    name = "queens",
    description = "Counts, finds, lists and verifies N-Queens solutions, on one core or on Spark.",
    synopsisSubcommandLabel = "COMMAND",
    footerHeading = "%nExamples:%n",
    footer = {
      "  queens count 16",
      "  queens solve 8 --format grid",
      "  queens count --help",
      "  source <(queens completion)",
      "",
      "Exit codes: 0 answered, 1 the answer is no, 2 bad input, 3 out of budget,",
      "4 a fault, 130 interrupted."
    })
final class RootCommand {

  private final Terminal terminal;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      scope = ScopeType.INHERIT,
      description = "Show this help.")
  boolean help;

  @Option(
      names = {"-V", "--version"},
      versionHelp = true,
      scope = ScopeType.INHERIT,
      description = "Show the version.")
  boolean version;

  RootCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Option(
      names = {"-v", "--verbose"},
      scope = ScopeType.INHERIT,
      description = "Show Spark's logging, and stack traces.")
  void verbose(boolean verbose) {
    if (verbose) {
      terminal.beVerbose();
    }
  }
}
