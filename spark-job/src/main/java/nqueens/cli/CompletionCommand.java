package nqueens.cli;

import java.io.IOException;
import java.util.concurrent.Callable;
import nqueens.cli.console.ExitCode;
import nqueens.cli.console.Terminal;
import picocli.AutoComplete;
import picocli.CommandLine.Command;

/** {@code queens completion}. */
@Command(
    description = "Prints a completion script for bash and zsh.",
    footer = "  source <(queens completion)")
record CompletionCommand(Terminal terminal) implements Callable<Integer> {

  @Override
  public Integer call() throws IOException {
    terminal.println(AutoComplete.bash("queens", Program.parser(terminal)));
    return ExitCode.OK;
  }
}
