package nqueens.install;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import nqueens.Queens;
import nqueens.cli.Run;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The launcher, with a stand-in for Java that prints its arguments, one a line. */
@DisabledOnOs(OS.WINDOWS)
class LauncherTest {
  private static final String JAVA =
      """
      [ "$1" != -fullversion ] || { echo "openjdk full version \\"$VERSION\\"" >&2; exit; }
      for word in "$@"; do
        case $word in -XX:ArchiveClassesAtExit=*) echo classes >"${word#*=}" ;; esac
        printf '%s\\n' "$word"
      done
      """;
  private static final String MAVEN =
      """
      echo built >>builds
      [ -z "$BROKEN" ] || { echo 'cannot find symbol'; exit 1; }
      mkdir -p spark-job/target/lib && touch spark-job/target/queens.jar
      """;

  private final Map<String, String> environment = new HashMap<>();
  @TempDir Path folder;
  private Path home;

  @BeforeEach
  void install() throws Exception {
    home = Files.createDirectories(folder.toRealPath().resolve("my queens"));
    Shell.succeed(home, Map.of(), "cp", "-R", Shell.ROOT.resolve("scripts"), "bin");
    Shell.succeed(home, Map.of(), "cp", "-R", Shell.ROOT.resolve("conf"), "conf");
    Files.createFile(home.resolve("queens.jar"));
    Files.createFile(Files.createDirectory(home.resolve("lib")).resolve("spark.jar"));
    Path tools = folder.resolve("my jdk/bin");
    program(tools.resolve("java"), JAVA);
    program(tools.resolve("mvn"), MAVEN);
    environment.put("PATH", tools + ":" + System.getenv("PATH"));
    environment.put("JAVA_HOME", tools.getParent().toString());
    environment.putAll(Map.of("VERSION", "17.0.1+2", "JAVA_OPTS", "", "QUEENS_CLASS_CACHE", "off"));
  }

  @Test
  void followsLinksAndPassesArgumentsAsTheyAre() throws Exception {
    Files.createSymbolicLink(folder.resolve("first"), Path.of("my queens/bin/queens"));
    Path link = Files.createSymbolicLink(folder.resolve("second"), folder.resolve("first"));
    String classPath = home + "/queens.jar:" + home + "/lib/spark.jar";
    assertThat(Shell.succeed(folder, environment, link, "verify", "a b", "*", "").lines())
        .endsWith("-cp", classPath, "nqueens.cli.Main", "verify", "a b", "*", "");
  }

  @Test
  void theUsersOptionsComeLastAndMayNameACollector() throws Exception {
    assertThat(javaArguments("solve")).contains("-XX:+UseParallelGC");
    assertThat(javaArguments("count")).contains("-XX:+UseG1GC");
    environment.put("JAVA_OPTS", "-XX:+UseZGC  -Xmx1g *");
    assertThat(javaArguments("count"))
        .containsSequence("-XX:+UseZGC", "-Xmx1g", "*")
        .doesNotContain("-XX:+UseG1GC");
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void replacesALocaleThatKnowsOnlyAscii() throws Exception {
    program(folder.resolve("my jdk/bin/java"), JAVA + "locale charmap");
    for (String locale : List.of("C", "POSIX", "xx_NOT.INSTALLED")) {
      environment.put("LC_ALL", locale);
      assertThat(javaArguments("count")).endsWith("UTF-8");
    }
  }

  @Test
  void onlyCountingGetsTheVectorModule() throws Exception {
    String module = "--add-modules=jdk.incubator.vector";
    for (String first : List.of("count", "estimate", "audit", "--verbose")) {
      assertThat(javaArguments(first)).contains(module);
    }
    assertThat(javaArguments("solve")).doesNotContain(module).anyMatch(w -> w.contains("opens"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "count 8",
        "count 1..16",
        "count --json 16",
        "count 16 --no-checkpoint",
        "count 16 --threads 2 --json --unique"
      })
  void aSmallCountGetsOnlyTheQuickCompiler(String command) throws Exception {
    assertThat(javaArguments(command))
        .contains("-XX:TieredStopAtLevel=1")
        .noneMatch(word -> word.contains("incubator"));
  }

  @Test
  void theLargestSmallCountWouldNotUseTheVectorModule() {
    assertThat(Queens.counting(16).run().kernels()).containsExactly("scalar");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "count 17",
        "count 21",
        "count 1..17",
        "count --threads 2 20",
        "count 16 --engine backtrack",
        "count 16 --queen a1",
        "count 16 @more",
        "estimate 16"
      })
  void anyOtherCountKeepsTheOptimisingCompiler(String command) throws Exception {
    assertThat(javaArguments(command))
        .contains("--add-modules=jdk.incubator.vector")
        .doesNotContain("-XX:TieredStopAtLevel=1");
  }

  @ParameterizedTest
  @ValueSource(strings = {"1.8.0_402-b06", "11.0.22+7", "16+36"})
  void explainsAnOldJava(String version) throws Exception {
    environment.put("VERSION", version);
    assertFault("is Java " + version + ", which is too old. Install JDK 17");
  }

  @Test
  void explainsAMissingJava() throws Exception {
    environment.put("JAVA_HOME", folder.toString());
    assertFault("JAVA_HOME is " + folder + ", which has no bin/java");
  }

  @Test
  void remakesTheClassCacheForAnotherJar() throws Exception {
    environment.put("QUEENS_CLASS_CACHE", "wait");
    Path cache =
        javaArguments("count").stream()
            .filter(word -> word.startsWith("-XX:SharedArchiveFile="))
            .map(word -> Path.of(word.substring(word.indexOf('=') + 1)))
            .findFirst()
            .orElseThrow();
    FileTime made = Files.getLastModifiedTime(cache);
    Files.setLastModifiedTime(Files.writeString(cache, "kept"), made);
    javaArguments("count");
    assertThat(cache).hasContent("kept");
    Files.setLastModifiedTime(home.resolve("queens.jar"), FileTime.fromMillis(1_000_000));
    javaArguments("count");
    assertThat(cache).hasContent("classes");
  }

  @Test
  void aCheckoutBuildsOnlyWhenItMust() throws Exception {
    Files.createFile(home.resolve("pom.xml"));
    javaArguments("count");
    javaArguments("count");
    assertThat(home.resolve("builds")).hasContent("built");
    Files.setLastModifiedTime(home.resolve("spark-job/target/queens.jar"), FileTime.fromMillis(0));
    environment.put("BROKEN", "yes");
    assertFault("cannot find symbol");
    environment.remove("BROKEN");
    javaArguments("count");
    assertThat(home.resolve("builds")).hasContent("built\nbuilt\nbuilt");
  }

  @Test
  void aCheckoutBuildsWhereLinksCannotBeMade() throws Exception {
    Files.createFile(home.resolve("pom.xml"));
    program(folder.resolve("my jdk/bin/ln"), "exit 1");
    environment.put("QUEENS_CLASS_CACHE", "wait");
    assertThat(javaArguments("count")).anyMatch(word -> word.startsWith("-XX:SharedArchiveFile="));
  }

  @Test
  void aLockThatNamesNoHolderEndsTheWait() throws Exception {
    Files.createFile(home.resolve("pom.xml"));
    Files.createFile(
        Files.createDirectories(home.resolve("spark-job/target")).resolve("build.pid"));
    assertFault("build.pid. If it exists, delete it.");
  }

  @ParameterizedTest
  @CsvSource({"SLURM_MEM_PER_CPU, 8192", "SLURM_MEM_PER_NODE, 2048"})
  void theHeapIsAShareOfASlurmAllocation(String variable, int mebibytes) throws Exception {
    assertThat(javaArguments("count")).noneMatch(word -> word.startsWith("-XX:MaxRAM="));
    environment.putAll(Map.of(variable, "2048", "SLURM_CPUS_ON_NODE", "4"));
    assertThat(javaArguments("count")).contains("-XX:MaxRAM=" + mebibytes + "m");
  }

  /** Each stand-in sends the signal itself, so it arrives at a known stage. */
  @ParameterizedTest
  @ValueSource(strings = {"locale", "mvn"})
  void theWarningOfASchedulerStopsTheLauncher(String tool) throws Exception {
    Files.createFile(home.resolve("pom.xml"));
    // This build never ends, so the launcher must not wait for it.
    String rest = tool.equals("mvn") ? "exec sleep 1000" : "";
    program(folder.resolve("my jdk/bin").resolve(tool), "kill -USR1 $LAUNCHER\n" + rest);
    assertStoppedAsBySigterm();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"kill -USR1 $$", "(until [ -d q22 ]; do sleep 0.1; done; kill -USR1 $$) &"})
  @EnabledOnOs(OS.LINUX)
  void theWarningOfASchedulerStopsAJvmThatStartsOrCounts(String sender) throws Exception {
    assumeTrue(Shell.run(folder, Map.of(), "env", "--block-signal=USR1", "true").exitCode() == 0);
    environment.put("CLASSPATH", System.getProperty("java.class.path"));
    // Bash, unlike dash, leaves the signal blocked.
    Files.writeString(
        folder.resolve("my jdk/bin/java"),
        """
        #!/usr/bin/env bash
        [ "$1" != -fullversion ] || exec '%1$s' -fullversion
        %2$s
        exec '%1$s' nqueens.cli.Main count 22 --depth 6 --checkpoint q22
        """
            .formatted(Shell.JAVA, sender));
    assertStoppedAsBySigterm();
  }

  private void assertStoppedAsBySigterm() throws Exception {
    String line = "LAUNCHER=$$ exec \"$0\" count 8";
    Run run = Shell.run(folder, environment, "bash", "-c", line, home.resolve("bin/queens"));
    assertThat(run.exitCode()).as(run.err()).isEqualTo(143);
    assertThat(run.out()).isEmpty();
  }

  private List<String> javaArguments(String command) throws Exception {
    Object[] words =
        Stream.concat(Stream.of(home.resolve("bin/queens")), Stream.of(command.split(" ")))
            .toArray();
    return Shell.succeed(folder, environment, words).lines().toList();
  }

  private void assertFault(String message) throws Exception {
    Run run = Shell.run(folder, environment, home.resolve("bin/queens"), "count", 8);
    assertThat(run.exitCode()).isEqualTo(4);
    assertThat(run.out()).isEmpty();
    assertThat(run.err()).contains(message);
  }

  private static void program(Path file, String script) throws IOException {
    Files.createDirectories(file.getParent());
    assertThat(Files.writeString(file, "#!/bin/sh\n" + script).toFile().setExecutable(true))
        .isTrue();
  }
}
