package nqueens.cli;

import java.util.concurrent.Callable;
import picocli.CommandLine.Command;

/** {@code queens solve}. */
@Command(name = "solve", description = "Finds one solution.")
final class SolveCommand implements Callable<Integer> {
  private final Terminal terminal;

  SolveCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() {
    terminal.note("queens: solve is not built yet.");
    return ExitCode.FAULT;
  }
}
