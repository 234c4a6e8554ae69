package nqueens.cli;

import picocli.CommandLine.Option;

/** {@code --json}. */
final class JsonOption {
  @Option(names = "--json", description = "Print the answer as one JSON object.")
  private boolean json;

  boolean isSet() {
    return json;
  }
}
