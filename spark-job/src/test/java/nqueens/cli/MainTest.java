package nqueens.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import nqueens.cli.console.Terminal;
import org.junit.jupiter.api.Test;

class MainTest {
  @Test
  void versionIsThatOfTheBuild() throws IOException {
    String pom = Files.readString(Path.of(System.getProperty("queens.root"), "pom.xml"));
    Matcher version = Pattern.compile("<version>(.*?)</version>").matcher(pom);
    assertThat(version.find()).isTrue();
    boolean hasHistory = Files.exists(Path.of(System.getProperty("queens.root"), ".git"));
    String commit = hasHistory ? "\\+[0-9a-f]{7,}(\\.dirty)?" : "";
    assertThat(Run.queens("--version").out())
        .matches("queens " + Pattern.quote(version.group(1)) + commit + "\n");
  }

  @Test
  void unknownCommandNamesTheCommands() {
    Run run = Run.queens("frobnicate");
    assertThat(run.exitCode()).isEqualTo(2);
    assertThat(run.out()).isEmpty();
    assertThat(run.err()).contains("frobnicate", "solve, list");
  }

  @Test
  void noCommandIsBadUsage() {
    assertThat(Run.queens().exitCode()).isEqualTo(2);
    assertThat(Run.queens().err()).contains("Usage: queens", "Examples:");
  }

  @Test
  void illegalArgumentThatIsNoRefusalIsAFault() {
    InputStream broken =
        new InputStream() {
          @Override
          public int read() {
            throw new IllegalArgumentException("a bug");
          }
        };
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    Terminal terminal =
        new Terminal(broken, OutputStream.nullOutputStream(), new PrintStream(err), false);

    assertThat(Program.run(terminal, "verify", "-")).isEqualTo(4);
    assertThat(err.toString(UTF_8)).contains("IllegalArgumentException: a bug", "--verbose");
  }

  @Test
  void helpIsAlsoAWord() {
    assertThat(Run.queens("help")).isEqualTo(Run.queens("--help"));
    assertThat(Run.queens("help", "count").out()).contains("--checkpoint");
  }

  @Test
  void completionKnowsTheCommandsAndOptions() {
    assertThat(Run.queens("completion").out()).contains("complete -F", "experiment", "--verbose");
  }
}
