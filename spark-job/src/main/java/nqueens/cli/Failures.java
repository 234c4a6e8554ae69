package nqueens.cli;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.stream.Collectors;
import nqueens.spark.ClusterException;
import picocli.CommandLine;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/**
 * Turns a failure into a line or two and an exit code. An {@link IllegalArgumentException} is bad
 * input, a {@link CancellationException} is Ctrl-C, and all else is a fault.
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
    terminal.note("queens: " + describe(requireNonNull(cause)));
    terminal.noteAdvice();
    terminal.trace(failure);
    return cause instanceof IllegalArgumentException ? ExitCode.BAD_INPUT : ExitCode.FAULT;
  }

  static int reportUsage(ParameterException problem, Terminal terminal) {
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

  static String describe(Throwable failure) {
    String message = Objects.toString(failure.getMessage(), failure.toString());
    if (failure instanceof OutOfMemoryError) {
      return "Out of memory with a heap of %s MiB. Raise it with JAVA_OPTS=-Xmx or --driver-memory."
          .formatted(Runtime.getRuntime().maxMemory() >> 20);
    }
    if (failure instanceof FileSystemException file && file.getReason() == null) {
      return message + ": " + reason(file);
    }
    if (failure instanceof IOException) {
      String first = message.lines().findFirst().orElse("");
      // Our own wrappers say what was being done, and leave the reason to the cause.
      return failure.getClass() == IOException.class && failure.getCause() instanceof IOException io
          ? first + ": " + describe(io)
          : first;
    }
    boolean expected =
        failure instanceof IllegalArgumentException
            || failure instanceof IllegalStateException
            || failure instanceof ClusterException;
    return expected ? message : failure + ". Add --verbose for a stack trace.";
  }

  private static String reason(FileSystemException failure) {
    if (failure instanceof NoSuchFileException) {
      return "no such file or folder";
    }
    if (failure instanceof AccessDeniedException) {
      return "permission denied";
    }
    if (failure instanceof NotDirectoryException) {
      return "not a folder";
    }
    return failure instanceof FileAlreadyExistsException ? "already exists" : "cannot be used";
  }
}
