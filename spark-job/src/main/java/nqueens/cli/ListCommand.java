package nqueens.cli;

import java.util.concurrent.Callable;
import picocli.CommandLine.Command;

/** {@code queens list}. */
@Command(name = "list", description = "Prints solutions in lexicographic order.")
final class ListCommand implements Callable<Integer> {
  private final Terminal terminal;

  ListCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() {
    terminal.note("queens: list is not built yet.");
    return ExitCode.FAULT;
  }
}
