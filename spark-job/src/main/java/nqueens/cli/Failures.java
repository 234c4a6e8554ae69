package nqueens.cli;

import static java.util.Objects.requireNonNull;

import java.io.UncheckedIOException;
import java.util.concurrent.CancellationException;
import java.util.stream.Collectors;
import nqueens.cli.console.ErrorText;
import nqueens.cli.console.ExitCode;
import nqueens.cli.console.Terminal;
import nqueens.cli.options.Converters;
import nqueens.count.HeapTooSmallException;
import nqueens.spark.Submission;
import nqueens.support.BadInputException;
import nqueens.support.WrongTotalException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/**
 * Turns a failure into a line or two and an exit code. A {@link BadInputException} is bad input, a
 * {@link CancellationException} is Ctrl-C, and all else is a fault.
 */
final class Failures {
  private Failures() {}

  static int report(Throwable failure, Terminal terminal) {
    Throwable cause = failure instanceof UncheckedIOException io ? io.getCause() : failure;
    // No signal interrupts the thread. Spark does, when YARN gives up on the application.
    boolean endedBySpark = Thread.currentThread().isInterrupted() && Submission.isClusterMode();
    if (terminal.isInterrupted() || (cause instanceof CancellationException && !endedBySpark)) {
      terminal.note("Interrupted.");
      terminal.noteAdvice();
      terminal.failed("Interrupted.", false);
      return ExitCode.INTERRUPTED;
    }
    String reason =
        endedBySpark
            ? "The cluster manager ended the application. Its diagnostics say why."
            : ErrorText.describe(requireNonNull(cause));
    terminal.note("queens: " + reason);
    terminal.noteAdvice();
    terminal.trace(failure);
    terminal.failed(reason, isLasting(cause));
    return cause instanceof BadInputException ? ExitCode.BAD_INPUT : ExitCode.FAULT;
  }

  /** Tells whether a code is that of a command that ran to its end, and did not succeed. */
  static boolean isVerdict(int code) {
    return code == ExitCode.NO || code == ExitCode.OUT_OF_BUDGET;
  }

  /** Says why a command failed, for where no exit code can. */
  static String summary(int code, Terminal terminal) {
    String reason =
        switch (code) {
          case ExitCode.NO -> "The answer is no, or a check failed. See the output.";
          case ExitCode.OUT_OF_BUDGET -> "The time or the budget ran out.";
          default -> terminal.failure();
        };
    return reason + " (exit code " + code + ")";
  }

  /** Tells whether only the user can mend a failure, so that a restart would just repeat it. */
  private static boolean isLasting(@Nullable Throwable cause) {
    return cause instanceof BadInputException
        || cause instanceof HeapTooSmallException
        || cause instanceof WrongTotalException
        || cause instanceof LinkageError;
  }

  static int reportUsage(ParameterException problem, Terminal terminal) {
    if (problem.getCause() instanceof Converters.BadValue value
        && problem.getArgSpec() instanceof OptionSpec option) {
      return report(value.of(option.longestName()), terminal);
    }
    terminal.failed(String.valueOf(problem.getMessage()), true);
    CommandLine command = problem.getCommandLine();
    if (command.getParent() == null && command.getParseResult().originalArgs().isEmpty()) {
      terminal.note(command.getUsageMessage(CommandLine.Help.Ansi.OFF).stripTrailing());
      return ExitCode.BAD_INPUT;
    }
    terminal.note("queens: " + problem.getMessage());
    if (command.getParent() == null) {
      terminal.note("The commands are " + String.join(", ", command.getSubcommands().keySet()));
    } else if (problem instanceof UnmatchedArgumentException) {
      terminal.note(
          command.getCommandSpec().options().stream()
              .filter(option -> !option.hidden())
              .map(OptionSpec::longestName)
              .collect(Collectors.joining(", ", "The options are ", "")));
    }
    terminal.note("See '" + command.getCommandSpec().qualifiedName() + " --help'.");
    return ExitCode.BAD_INPUT;
  }
}
