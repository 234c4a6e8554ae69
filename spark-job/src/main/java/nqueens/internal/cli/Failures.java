package nqueens.internal.cli;

import static java.util.Objects.requireNonNull;

import java.io.UncheckedIOException;
import java.util.concurrent.CancellationException;
import java.util.stream.Collectors;
import nqueens.internal.cli.console.ErrorText;
import nqueens.internal.cli.console.ExitCode;
import nqueens.internal.cli.console.Terminal;
import nqueens.internal.cli.options.Converters;
import nqueens.internal.input.BadInputException;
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
    if (terminal.isInterrupted() || cause instanceof CancellationException) {
      terminal.note("Interrupted.");
      terminal.noteAdvice();
      return ExitCode.INTERRUPTED;
    }
    terminal.note("queens: " + ErrorText.describe(requireNonNull(cause)));
    terminal.noteAdvice();
    terminal.trace(failure);
    return cause instanceof BadInputException ? ExitCode.BAD_INPUT : ExitCode.FAULT;
  }

  static int reportUsage(ParameterException problem, Terminal terminal) {
    if (problem.getCause() instanceof Converters.BadValue value
        && problem.getArgSpec() instanceof OptionSpec option) {
      return report(value.of(option.longestName()), terminal);
    }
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
