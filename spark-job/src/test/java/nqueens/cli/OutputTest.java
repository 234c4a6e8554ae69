package nqueens.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static nqueens.cli.Run.queens;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import nqueens.cli.console.Terminal;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** An answer reaches the user, whatever becomes of its file. */
class OutputTest {
  @TempDir Path folder;

  @BeforeEach
  void storeHalfACount() {
    queens("count", 8, "--depth", 2, "--checkpoint", folder.resolve("q8"), "--shard", "1/2");
  }

  @ParameterizedTest
  @CsvSource({
    "count --checkpoint DIR/q8, 92",
    "audit DIR/q8, passed",
    "solve 4 --method ga --seed 1, '(4,'"
  })
  void fileThatAppearsMeanwhileIsKeptAndTheAnswerPrinted(String line, String answer)
      throws IOException {
    Path file = folder.resolve("answer");
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    // Each of these commands prints a note after it has checked the file, and before its work.
    OutputStream intruder =
        new OutputStream() {
          @Override
          public void write(int next) throws IOException {
            if (err.size() == 0) {
              Files.writeString(file, "someone else's");
            }
            err.write(next);
          }
        };
    Terminal terminal =
        new Terminal(InputStream.nullInputStream(), out, new PrintStream(intruder), false);

    assertThat(Program.run(terminal, words(line + " --output DIR/answer"))).isEqualTo(4);
    assertThat(out.toString(UTF_8)).contains(answer);
    assertThat(err.toString(UTF_8)).contains("Cannot write --output " + file, "already exists");
    assertThat(file).hasContent("someone else's");
  }

  @ParameterizedTest
  @CsvSource({
    "count 8 --output new/answer, 92, --output new/answer",
    "solve 4 --format list --output new/answer, 2 4 1 3, --output new/answer",
    "solve 4 --method ga --seed 1 --history new/h.csv, '(4,', --history new/h.csv",
    "experiment --sizes 8 --runs 1 --output new, hybrid, runs.csv to new",
    "list 8 --output new/list, '', --output new/list"
  })
  void fullDiskLeavesNoEmptyFile(String line, String answer, String file) throws Exception {
    // A limit of 0 on file sizes fails every write, as a full disk does. Pipes are not limited.
    String script = "set -o pipefail; (ulimit -f 0; exec \"$@\") 2>&1 | cat";
    List<String> command = new ArrayList<>(List.of("bash", "-c", script, "-"));
    command.addAll(CountProcessTest.plainJava(line.split(" ")));
    Run run = new Launched(folder, Map.of(), command).finish();

    assertThat(run.exitCode()).isEqualTo(4);
    assertThat(run.out()).contains(answer, "Cannot write " + file);
    assertThat(folder.resolve("new")).isEmptyDirectory();
  }

  @ParameterizedTest
  @CsvSource({
    "count 8, 92",
    "count --checkpoint DIR/q8, 92",
    "audit DIR/q8, passed",
    "solve 4 --format list, 2 4 1 3",
    "list 4, 3 1 4 2",
    "list 4 --master local, 3 1 4 2",
    "experiment --sizes 8 --runs 1, hybrid"
  })
  void dashIsStandardOutput(String line, String answer) {
    Run run = queens((Object[]) words(line + " --output -"));
    assertThat(run.exitCode()).isZero();
    assertThat(run.out()).contains(answer);
    assertThat(Path.of("-")).doesNotExist();
  }

  @Test
  void historyGoesToStandardOutputOnlyIfTheAnswerDoesNot() {
    assertThat(queens((Object[]) words("solve 8 --method ga --history -")).exitCode()).isEqualTo(2);
    assertThat(queens((Object[]) words("solve 8 --method ga --history - --output DIR/a")).out())
        .startsWith("generation,evaluations,");
  }

  private String[] words(String line) {
    return Stream.of(line.split(" "))
        .map(word -> word.replace("DIR", folder.toString()))
        .toArray(String[]::new);
  }
}
