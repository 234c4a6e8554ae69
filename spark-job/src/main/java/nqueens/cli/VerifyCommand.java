package nqueens.cli;

import java.util.concurrent.Callable;
import picocli.CommandLine.Command;

/** {@code queens verify}. */
@Command(name = "verify", description = "Checks a placement.")
final class VerifyCommand implements Callable<Integer> {
  private final Terminal terminal;

  VerifyCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() {
    terminal.note("queens: verify is not built yet.");
    return ExitCode.FAULT;
  }
}
