package nqueens.install;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The manual's examples for a context that a notebook has started. */
class NotebookIT {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({"python, spark-submit, cell.py", "scala, spark-shell, <cell.scala"})
  void anExamplePrintsWhatTheManualSays(String language, String program, String input)
      throws Exception {
    String manual = Files.readString(Shell.ROOT.resolve("docs/library.md"));
    Matcher blocks =
        Pattern.compile("(?s)```" + language + "\n(.*?)```\\s*```text\n(.*?)```").matcher(manual);
    assertThat(blocks.find()).isTrue();
    Files.writeString(folder.resolve(input.replace("<", "")), blocks.group(1));
    String script =
        """
        "$SPARK_HOME/bin/%s" --master 'local[2]' --conf spark.ui.enabled=false --jars "$0" \\
          --driver-java-options "-Duser.home=$PWD" %s
        """
            .formatted(program, input);

    String out =
        Shell.succeed(folder, Map.of(), "bash", "-c", script, System.getProperty("queens.jar"));

    assertThat(out).containsSubsequence(blocks.group(2).split("(?<=\n)"));
  }
}
