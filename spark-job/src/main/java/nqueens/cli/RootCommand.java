package nqueens.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.util.List;
import nqueens.count.Version;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** The options that every command takes, and the table of commands. */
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
  private static final List<String> COMMANDS =
      List.of(
          "count",
          "estimate",
          "status",
          "audit",
          "solve",
          "list",
          "verify",
          "experiment",
          "completion");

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

  private RootCommand(Terminal terminal) {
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

  /** Reads {@code help} as {@code --help}, and {@code help count} as {@code count --help}. */
  static String[] withHelpSpeltOut(String... args) {
    if (args.length == 0 || !args[0].equals("help")) {
      return args;
    }
    return args.length == 1 ? new String[] {"--help"} : new String[] {args[1], "--help"};
  }

  static CommandLine parser(Terminal terminal, String... args) {
    // Looking for Groovy, and for converters that no option uses, takes a fifth of a short run.
    System.setProperty("picocli.disable.closures", "true");
    System.setProperty("picocli.converters.excludes", "java.sql.*,java.time.*");
    CommandLine parser = new CommandLine(new RootCommand(terminal));
    // Reading a command's annotations takes time, so read only the one that will run.
    boolean named = args.length > 0 && COMMANDS.contains(args[0]) && !args[0].equals("completion");
    for (String name : named ? List.of(args[0]) : COMMANDS) {
      CommandLine command = new CommandLine(command(name, terminal));
      command.getCommandSpec().version("queens " + Version.NUMBER);
      command.getCommandSpec().usageMessage().abbreviateSynopsis(true).sortOptions(false);
      parser.addSubcommand(name, command);
    }
    parser.getCommandSpec().version("queens " + Version.NUMBER);
    return parser
        .setOut(new PrintWriter(new OutputStreamWriter(terminal.out(), UTF_8)))
        .setExpandAtFiles(false)
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setParameterExceptionHandler((problem, unused) -> Failures.reportUsage(problem, terminal))
        .setExecutionExceptionHandler(
            (failure, line, parsed) -> Failures.report(failure, terminal));
  }

  private static Object command(String name, Terminal terminal) {
    return switch (name) {
      case "count" -> new CountCommand(terminal);
      case "estimate" -> new EstimateCommand(terminal);
      case "audit" -> new AuditCommand(terminal);
      case "status" -> new StatusCommand(terminal);
      case "solve" -> new SolveCommand(terminal);
      case "list" -> new ListCommand(terminal);
      case "verify" -> new VerifyCommand(terminal);
      case "experiment" -> new ExperimentCommand(terminal);
      default -> new CompletionCommand(terminal);
    };
  }
}
