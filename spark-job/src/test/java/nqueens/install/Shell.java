package nqueens.install;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import nqueens.cli.Launched;
import nqueens.cli.Run;

/** Runs programs as a user would. */
final class Shell {
  static final Path ROOT = Path.of(System.getProperty("queens.root"));
  static final Path JAVA = Path.of(System.getProperty("java.home"), "bin", "java");

  private Shell() {}

  static Run run(Path folder, Map<String, String> environment, Object... command) throws Exception {
    List<String> words = Stream.of(command).map(String::valueOf).toList();
    return new Launched(folder, environment, words).finish();
  }

  /** Returns the standard output of a command that must succeed. */
  static String succeed(Path folder, Map<String, String> environment, Object... command)
      throws Exception {
    Run run = run(folder, environment, command);
    assertThat(run.exitCode()).as("%s%n%s%s", List.of(command), run.out(), run.err()).isZero();
    return run.out();
  }

  /** Returns the home of a version of {@code spark} or of the {@code jdk}, as .ci/run names it. */
  static String home(String program, Object version) {
    String property = "queens." + program + "." + version;
    return requireNonNull(System.getProperty(property), "Set -D" + property + " to run this test");
  }
}
