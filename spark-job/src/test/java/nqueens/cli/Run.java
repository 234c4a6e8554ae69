package nqueens.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.stream.Stream;
import nqueens.cli.console.Terminal;

/** What a command did. {@link #queens} runs one in this JVM. */
public record Run(int exitCode, String out, String err) {
  public static Run queens(Object... args) {
    return withInput("", args);
  }

  /** Runs a line of words, in which {@code DIR} stands for a folder. */
  static Run in(Path folder, String line) {
    return queens(
        Stream.of(line.split(" ")).map(word -> word.replace("DIR", folder.toString())).toArray());
  }

  public static Run withInput(String input, Object... args) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    InputStream in = new ByteArrayInputStream(input.getBytes(UTF_8));
    Terminal terminal = new Terminal(in, out, new PrintStream(err, true, UTF_8), false);
    int code = Program.run(terminal, Stream.of(args).map(String::valueOf).toArray(String[]::new));
    return new Run(code, out.toString(UTF_8), err.toString(UTF_8));
  }

  /** Runs a command with Ctrl-C pressed at its first note, or at once for a count. */
  static Run interruptedAtFirstNote(String input, String line) {
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    Terminal[] terminal = new Terminal[1];
    OutputStream pressing =
        new OutputStream() {
          @Override
          public void write(int next) {
            terminal[0].interrupt();
            err.write(next);
          }
        };
    InputStream in = new ByteArrayInputStream(input.getBytes(UTF_8));
    terminal[0] =
        new Terminal(in, OutputStream.nullOutputStream(), new PrintStream(pressing), false);
    if (line.startsWith("count")) {
      terminal[0].interrupt();
    }
    int code = Program.run(terminal[0], line.split(" "));
    return new Run(code, "", err.toString(UTF_8));
  }

  public JsonNode json() {
    try {
      return new ObjectMapper().readTree(out);
    } catch (IOException e) {
      throw new AssertionError("Not JSON: " + this, e);
    }
  }
}
