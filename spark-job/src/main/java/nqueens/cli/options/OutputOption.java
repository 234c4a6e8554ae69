package nqueens.cli.options;

import java.io.IOException;
import nqueens.cli.console.Destination;
import nqueens.cli.console.SameAnswer;
import nqueens.cli.console.Terminal;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** {@code --output}, for an answer that is one file. */
public final class OutputOption {
  @Option(
      names = "--output",
      paramLabel = "PATH",
      description = "Write the answer to a new file, local or a Hadoop URI; - is standard output.")
  private @Nullable String path;

  public @Nullable String path() {
    return path;
  }

  /** Call it before the work, as it refuses a file that could not take the answer. */
  public Destination destination(Terminal terminal, SameAnswer same) throws IOException {
    return Destination.of(terminal, path, same);
  }
}
