package nqueens.install;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import nqueens.cli.Run;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A fresh clone of the last commit. */
class CloneIT {
  @TempDir Path folder;

  @Test
  void buildsItselfOnceAndCounts() throws Exception {
    Shell.succeed(folder, Map.of(), "git", "clone", "file://" + Shell.ROOT, "my clone");
    Path scripts = folder.resolve("my clone/scripts");

    Run first = Shell.run(folder, Map.of(), scripts.resolve("queens"), "count", 8);
    assertThat(first.out()).as(first.err()).isEqualTo("92\n");
    assertThat(first.err()).contains("Building");

    Run second = Shell.run(folder, Map.of(), scripts.resolve("queens"), "count", 12);
    assertThat(second.out()).isEqualTo("14200\n");
    assertThat(second.err()).doesNotContain("Building");

    assertThat(Shell.succeed(folder, Map.of(), scripts.resolve("bench"), "count", 9, "--runs", 1))
        .contains("peer / queens", "Every answer was right.");
  }

  @Tag("matrix")
  @Test
  void packagesOnTheNewestJdk() throws Exception {
    Shell.succeed(folder, Map.of(), "git", "clone", "file://" + Shell.ROOT, "clone");
    String newest = Shell.home("jdk", 25);
    String script = "cd clone && mvn -B -q -DskipTests package >&2 && scripts/queens count 14";
    assertThat(Shell.succeed(folder, Map.of("JAVA_HOME", newest), "sh", "-c", script))
        .isEqualTo("365596\n");
  }
}
