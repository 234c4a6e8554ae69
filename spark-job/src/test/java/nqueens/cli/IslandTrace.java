package nqueens.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.UUID;
import java.util.stream.Stream;
import nqueens.cli.console.ExitCode;

/** All that the seed of an island run must fix. */
record IslandTrace(String columns, long evaluations, String history) {
  /** Returns the arguments of a {@code solve} that leaves a trace. */
  static Object[] arguments(String line, Path history, Object... more) {
    Object[] traced = {"--json", "--history", history};
    return Stream.of(("solve " + line).split(" "), traced, more).flatMap(Stream::of).toArray();
  }

  static IslandTrace of(Run run, Path history) throws IOException {
    assertThat(run.exitCode()).as(run.err()).isIn(ExitCode.OK, ExitCode.OUT_OF_BUDGET);
    return new IslandTrace(
        run.json().get("columns").toString(),
        run.json().get("evaluations").asLong(),
        Files.readString(history));
  }

  /** Runs a {@code solve} in this JVM. */
  static IslandTrace run(Path folder, String line, Object... more) throws IOException {
    Path history = folder.resolve(UUID.randomUUID() + ".csv");
    return of(Run.queens(arguments(line, history, more)), history);
  }
}
