package nqueens.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Names that a JVM cannot spell in its locale. The shell makes them, as this JVM may not either.
 */
@EnabledOnOs(OS.LINUX)
class LocaleTest {
  private static final String UTF_8_NAME = "j\\303\\266rg";
  private static final String LATIN_1_NAME = "j\\366rg";

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "count 8 --output answer",
    "count 8 --checkpoint q8",
    "count 8 --master local",
    "verify placement.txt"
  })
  void workingFolderThatCannotBeNamedIsRefusedWithTheCause(String line) throws Exception {
    Run ascii = inFolder(UTF_8_NAME, "C", line);
    assertThat(ascii.exitCode()).isEqualTo(2);
    assertThat(ascii.err()).contains("cannot name the working folder", "LC_ALL=C.UTF-8");
    assertThat(folder.toFile().listFiles(File::isDirectory)).isEmpty();
  }

  @Test
  void nameThatIsNotUtf8IsRefusedUnderUtf8() throws Exception {
    Run run = inFolder(LATIN_1_NAME, "C.UTF-8", "count 8 --output answer");
    assertThat(run.exitCode()).isEqualTo(2);
    assertThat(run.err()).contains("cannot name the working folder", "Rename it");
    assertThat(folder.toFile().listFiles(File::isDirectory)).isEmpty();
  }

  @Test
  void workThatNeedsNoSuchNameGoesOn() throws Exception {
    Run run = inFolder(UTF_8_NAME, "C", "count 8 --checkpoint " + folder.resolve("q8"));
    assertThat(run.out()).as(run.err()).isEqualTo("92\n");
    assertThat(inFolder(UTF_8_NAME, "C", "estimate 8").out()).contains("92, exactly");
  }

  @Test
  void argumentThatWasNotDecodedIsRefused() {
    Run run = Run.queens("count", 8, "--output", folder + "/j" + (char) 0xFFFD + "rg/answer");
    assertThat(run.exitCode()).isEqualTo(2);
    assertThat(run.err()).contains("Java cannot name");
    assertThat(folder).isEmptyDirectory();
  }

  /** The folder is removed afterwards if it is empty, so any that is left shows a write. */
  private Run inFolder(String name, String locale, String line) throws Exception {
    String script =
        "d=$PWD/$(printf \"$0\"); mkdir \"$d\"; (cd \"$d\"; exec \"$@\"); code=$?; rmdir \"$d\"; exit $code";
    List<String> command = new ArrayList<>(List.of("bash", "-c", script, name));
    command.addAll(CountProcessTest.plainJava(line.split(" ")));
    return new Launched(folder, Map.of("LC_ALL", locale), command).finish();
  }
}
