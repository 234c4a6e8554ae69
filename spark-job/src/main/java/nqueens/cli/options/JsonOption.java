package nqueens.cli.options;

import picocli.CommandLine.Option;

/** {@code --json}. */
public final class JsonOption {
  @Option(names = "--json", description = "Print the answer as one JSON object.")
  private boolean json;

  public boolean isSet() {
    return json;
  }
}
