package nqueens.cli;

import java.util.concurrent.Callable;
import picocli.CommandLine.Command;

/** {@code queens experiment}. */
@Command(name = "experiment", description = "Repeats the search methods, with statistics.")
final class ExperimentCommand implements Callable<Integer> {
  private final Terminal terminal;

  ExperimentCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() {
    terminal.note("queens: experiment is not built yet.");
    return ExitCode.FAULT;
  }
}
