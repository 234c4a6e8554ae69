package nqueens.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static nqueens.cli.Run.queens;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.nio.file.Files;
import java.nio.file.Path;
import nqueens.checkpoint.Folder;
import nqueens.cli.console.ExitCode;
import nqueens.cli.console.Terminal;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ListCommandTest {
  @TempDir Path folder;

  @Test
  void listsInOrder() {
    assertThat(queens("list", 1)).isEqualTo(new Run(0, "1\n", ""));
    assertThat(queens("list", 4)).isEqualTo(new Run(0, "2 4 1 3\n3 1 4 2\n", ""));
    assertThat(queens("list", 8, "--unique").out()).hasLineCount(12);
    assertThat(queens("list", 8, "--limit", 2).out())
        .isEqualTo("1 5 8 6 3 7 2 4\n1 6 8 3 7 4 2 5\n");
    assertThat(queens("list", 8, "--queen", "b4", "--queen", "5,4").out()).hasLineCount(2);
  }

  @Test
  void saysWhyThereIsNothingToList() {
    assertThat(queens("list", 3).exitCode()).isEqualTo(ExitCode.NO);
    assertThat(queens("list", 8, "--queen", "a1", "--queen", "h8").err())
        .contains("(1,1) and (8,8) attack each other");
    assertThat(queens("list", 8, "--limit", 0).exitCode()).isEqualTo(ExitCode.BAD_INPUT);
  }

  @ParameterizedTest
  @CsvSource({
    "'', ''",
    "' --output DIR/list.txt', ''",
    "' --output DIR/parts --master local[1]', the same command finishes it"
  })
  void aTimeoutEndsAListThatWouldNeverEnd(String where, String advice) {
    Run run = Run.in(folder, "list 60 --limit 1 --timeout 0.1" + where);
    assertThat(run.exitCode()).isEqualTo(ExitCode.OUT_OF_BUDGET);
    assertThat(run.out()).isEmpty();
    assertThat(run.err()).contains("Out of time", advice).doesNotContain("No solution");
    assertThat(folder.resolve("list.txt")).doesNotExist();
    assertThat(folder.resolve("parts/_SUCCESS")).doesNotExist();
  }

  @Test
  void aSilentSearchShowsItsProgress() {
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    Terminal[] terminal = new Terminal[1];
    PrintStream screen =
        new PrintStream(err) {
          @Override
          public void flush() {
            if (err.toString(UTF_8).contains("placed")) {
              terminal[0].interrupt();
            }
          }
        };
    terminal[0] = new Terminal(InputStream.nullInputStream(), err, screen, true);
    Program.run(terminal[0], new String[] {"list", "60", "--limit", "1"});
    assertThat(err.toString(UTF_8))
        .containsPattern("Listing .* 0 solutions, [1-9][\\d,]+ queens placed");
  }

  @Test
  void endsQuietlyOnAClosedPipeButNotOnAFullDisk() throws IOException {
    Pipe pipe = Pipe.open();
    pipe.source().close();
    try (OutputStream closed = Channels.newOutputStream(pipe.sink())) {
      assertThat(listInto(closed)).isEqualTo(new Run(ExitCode.OK, "", ""));
    }
    Run full =
        listInto(
            new OutputStream() {
              @Override
              public void write(int unused) throws IOException {
                throw new IOException("No space left on device");
              }
            });
    assertThat(full.exitCode()).isEqualTo(ExitCode.FAULT);
    assertThat(full.err()).containsOnlyOnce("No space left");
  }

  @Test
  void writesANewFileOnly() throws IOException {
    Path file = folder.resolve("list.txt");
    assertThat(queens("list", 8, "--output", file).err()).contains("92 solutions");
    assertThat(queens("list", 6, "--output", file).exitCode()).isEqualTo(ExitCode.BAD_INPUT);
    assertThat(queens("list", 6, "--output", file, "--master", "local").exitCode())
        .isEqualTo(ExitCode.BAD_INPUT);
    assertThat(Files.readString(file)).isEqualTo(queens("list", 8).out());
  }

  @Test
  void partsInNameOrderAreTheStreamedList() throws IOException {
    int run = 0;
    for (String args : new String[] {"10", "9 --unique --block e5", "9 --limit 100"}) {
      Path parts = folder.resolve("parts" + run++);
      Run written = queens((Object[]) withOutput("list " + args, parts));
      assertThat(written.exitCode()).as(written.err()).isZero();
      assertThat(parts.resolve("_SUCCESS")).exists();
      assertThat(joined(parts)).isEqualTo(queens((Object[]) ("list " + args).split(" ")).out());
    }
    assertThat(folder.resolve("parts0").toFile().list()).hasSizeGreaterThan(4);
    assertThat(queens((Object[]) withOutput("list 4", folder.resolve("parts0"))).err())
        .contains("never overwritten");
  }

  static String joined(Path parts) throws IOException {
    Folder folder = Folder.at(parts.toString());
    StringBuilder text = new StringBuilder();
    for (String name : folder.list()) {
      text.append(new String(folder.read(name), UTF_8));
    }
    return text.toString();
  }

  private static String[] withOutput(String command, Path parts) {
    String[] args = (command + " --master local[2] --output PATH").split(" ");
    args[args.length - 1] = parts.toString();
    return args;
  }

  private static Run listInto(OutputStream out) {
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    PrintStream errors = new PrintStream(err, true, UTF_8);
    int code =
        Program.run(new Terminal(InputStream.nullInputStream(), out, errors, false), "list", "20");
    return new Run(code, "", err.toString(UTF_8));
  }
}
