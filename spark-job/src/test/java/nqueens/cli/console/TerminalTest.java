package nqueens.cli.console;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import org.junit.jupiter.api.Test;

class TerminalTest {
  @Test
  void progressNeverErasesOrSplitsALineOfTheAnswer() throws IOException {
    ByteArrayOutputStream screen = new ByteArrayOutputStream();
    Terminal terminal =
        new Terminal(InputStream.nullInputStream(), screen, new PrintStream(screen), true);

    terminal.showStatus("first");
    terminal.out().write("2 4 ".getBytes(UTF_8));
    terminal.out().flush();
    terminal.showStatus("second");
    terminal.println("1 3");
    terminal.showStatus("third");

    assertThat(screen.toString(UTF_8)).contains("first", "\r\033[K2 4 1 3\n", "third");
  }
}
