package nqueens.install;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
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
        <properties>
          <maven.compiler.source>17</maven.compiler.source>
          <maven.compiler.target>17</maven.compiler.target>
          <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
          <mdep.outputFile>class-path</mdep.outputFile>
        </properties>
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
    List<Example> examples = Example.all().stream().filter(one -> !one.needsSpark()).toList();
    assertThat(examples).isNotEmpty();
    for (Example example : examples) {
      example.writeTo(project.resolve("src/main/java"));
    }

    Shell.succeed(project, Map.of(), "mvn", "-B", "-q", "compile", WRITE_CLASS_PATH);

    String libraries = Files.readString(project.resolve("class-path"));
    assertThat(libraries).doesNotContain("spark-core", "junit");
    String classPath = "target/classes" + File.pathSeparator + libraries;
    for (Example example : examples) {
      assertThat(
              Shell.succeed(project, Map.of(), Shell.JAVA, "-cp", classPath, example.className()))
          .as(example.place())
          .isEqualTo(example.output());
    }
  }

  /** A program of the user's, with the jar beside it, as the manual has it submitted. */
  @Test
  void countsOnTheUsersContextOnSeparateExecutors() throws Exception {
    Example example = Example.all().stream().filter(Example::needsSpark).findFirst().orElseThrow();
    example.writeTo(project);
    String script =
        """
        javac -proc:none -cp "$0:$SPARK_HOME/jars/*" "$1.java"
        jar cf mine.jar "$1.class"
        # The workers write into Spark's home, so they get one of their own.
        mkdir spark && cp -R "$SPARK_HOME/bin" spark && ln -s "$SPARK_HOME/jars" spark
        SPARK_HOME=$PWD/spark spark/bin/spark-submit --master 'local-cluster[2,1,1024]' \\
          --conf spark.ui.enabled=false --jars "$0" --class "$1" mine.jar
        rm spark/jars
        """;
    String jar = System.getProperty("queens.jar");
    assertThat(Shell.succeed(project, Map.of(), "bash", "-ec", script, jar, example.className()))
        .isEqualTo(example.output());
  }
}
