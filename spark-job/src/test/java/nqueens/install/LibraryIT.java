package nqueens.install;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import nqueens.cli.LoopbackCluster;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The manual's examples in a Maven project of their own. Run {@code mvn install} first. */
class LibraryIT {
  private static final String POM =
      """
      <project>
        <modelVersion>4.0.0</modelVersion>
        <groupId>example</groupId>
        <artifactId>example</artifactId>
        <version>1</version>
        <dependencies>%s</dependencies>
      </project>
      """;
  private static final String WRITE_CLASS_PATH =
      "org.apache.maven.plugins:maven-dependency-plugin:3.11.0:build-classpath";

  @TempDir Path project;

  @Test
  void needsOnlyTheDependencyThatTheManualShows() throws Exception {
    String manual = Files.readString(Shell.ROOT.resolve("docs/library.md"));
    String dependency = manual.replaceFirst("(?s).*?```xml(.*?)```.*", "$1");
    assertThat(dependency).contains(">" + System.getProperty("queens.version") + "<");
    Files.writeString(project.resolve("pom.xml"), POM.formatted(dependency));

    Map<String, String> quickStart = Map.of("MAVEN_OPTS", "-XX:TieredStopAtLevel=1");
    Shell.succeed(
        project,
        quickStart,
        "mvn",
        "-B",
        "-q",
        WRITE_CLASS_PATH,
        "-Dmdep.outputFile=class-path",
        "-DincludeScope=compile");

    String libraries = Files.readString(project.resolve("class-path"));
    assertThat(libraries).doesNotContain("spark-core", "junit");
    Example.assertOutputs(Example.withoutSpark(), project, libraries);
  }

  /** A program of the user's, with the jar beside it, as the manual has it submitted. */
  @Test
  void countsOnTheUsersContextOnSeparateExecutors() throws Exception {
    Example example = Example.all().stream().filter(Example::needsSpark).findFirst().orElseThrow();
    example.writeTo(project);
    String script =
        """
        javac -J-XX:TieredStopAtLevel=1 -proc:none -cp "$0:$SPARK_HOME/jars/*" "$1.java"
        jar cf mine.jar "$1.class"
        # The workers write into Spark's home, so they get one of their own.
        mkdir spark && cp -R "$SPARK_HOME/bin" spark && ln -s "$SPARK_HOME/jars" spark
        SPARK_HOME=$PWD/spark spark/bin/spark-submit --master 'local-cluster[2,1,1024]' \\
          "${@:2}" --jars "$0" --class "$1" mine.jar
        rm spark/jars
        """;
    String jar = System.getProperty("queens.jar");
    List<String> command =
        new ArrayList<>(List.of("bash", "-ec", script, jar, example.className()));
    command.addAll(LoopbackCluster.QUICK_START);
    assertThat(Shell.succeed(project, Map.of(), command.toArray())).isEqualTo(example.output());
  }
}
