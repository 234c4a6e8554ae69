package nqueens.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import nqueens.cli.console.ExitCode;
import nqueens.cli.console.Terminal;
import nqueens.cli.options.Converters;
import nqueens.count.Version;
import nqueens.support.Labels;
import picocli.CommandLine;

/** Parses a command line, and runs its command. */
public final class Program {
  private Program() {}

  /** Runs a command in this JVM, and returns its exit code. */
  public static int run(Terminal terminal, String... words) {
    String[] args = withHelpSpeltOut(words);
    try {
      int code = parser(terminal, args).execute(args);
      // After a fault, such as a full disk, this would only report it again.
      if (code != ExitCode.FAULT) {
        terminal.out().flush();
      }
      return code;
    } catch (IOException | RuntimeException | VirtualMachineError | LinkageError failure) {
      return Failures.report(failure, terminal);
    }
  }

  static CommandLine parser(Terminal terminal, String... args) {
    // Looking for Groovy, and for converters that no option uses, takes a fifth of a short run.
    System.setProperty("picocli.disable.closures", "true");
    System.setProperty("picocli.converters.excludes", "java.sql.*,java.time.*");
    CommandLine parser = new CommandLine(new RootCommand(terminal));
    for (Subcommand entry : Subcommand.neededFor(args)) {
      CommandLine command = new CommandLine(entry.create(terminal));
      command.getCommandSpec().version("queens " + Version.BUILD);
      command
          .getCommandSpec()
          .usageMessage()
          .abbreviateSynopsis(true)
          .sortOptions(false)
          .footerHeading("%nExamples:%n");
      parser.addSubcommand(Labels.of(entry), command);
    }
    parser.getCommandSpec().version("queens " + Version.BUILD);
    return Converters.applyTo(parser)
        .setOut(new PrintWriter(new OutputStreamWriter(terminal.out(), UTF_8)))
        .setExecutionStrategy(parsed -> YarnDriver.execute(parsed, terminal))
        .setParameterExceptionHandler((problem, unused) -> Failures.reportUsage(problem, terminal))
        .setExecutionExceptionHandler(
            (failure, line, parsed) -> Failures.report(failure, terminal));
  }

  /** Reads {@code help} as {@code --help}, and {@code help count} as {@code count --help}. */
  private static String[] withHelpSpeltOut(String... args) {
    if (args.length == 0 || !args[0].equals("help")) {
      return args;
    }
    return args.length == 1 ? new String[] {"--help"} : new String[] {args[1], "--help"};
  }
}
