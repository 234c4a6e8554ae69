package nqueens.install;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The jars that {@code mvn install} gives an IDE. */
class SourcesAndJavadocIT {
  @ParameterizedTest
  @ValueSource(strings = {"solver-core", "spark-job"})
  void everyClassHasItsSource(String module) throws IOException {
    List<String> classes =
        List.copyOf(files(module, "", "(?!nqueens/shaded/)[^$]*\\.class").keySet());
    assertThat(files(module, "-sources", ".*\\.java").keySet())
        .isNotEmpty()
        .containsAll(classes.stream().map(name -> name.replace(".class", ".java")).toList());
  }

  /** Each module's pom lists the classes that get a page. */
  @Test
  void theJavadocShowsTheApiAndNothingElse() throws IOException {
    String manual = Files.readString(Shell.ROOT.resolve("docs/library.md"));
    Map<String, String> pages = new TreeMap<>();
    for (String module : List.of("solver-core", "spark-job")) {
      files(module, "-javadoc", "nqueens/([a-z]+/)*[A-Z]\\w*\\.html")
          .forEach((name, html) -> pages.put(name.replaceAll(".*/|\\.html", ""), html));
    }

    String api = manual.substring(manual.indexOf("## What is API"));
    List<String> listed =
        Pattern.compile("`([A-Z]\\w*)`").matcher(api).results().map(name -> name.group(1)).toList();
    assertThat(listed).isNotEmpty().isSubsetOf(pages.keySet());

    Map<Boolean, List<String>> isNamed =
        pages.keySet().stream()
            .collect(
                Collectors.partitioningBy(
                    name -> Pattern.compile("[`.]" + name + "\\b").matcher(manual).find()));
    String namedPages = isNamed.get(true).stream().map(pages::get).collect(Collectors.joining());
    assertThat(isNamed.get(false))
        .as("a class that the manual does not name is one that a named class refers to")
        .allMatch(name -> namedPages.contains("\">" + name + "</a>"));
  }

  /** Returns the text of the files in a module's jar whose names match a pattern. */
  private static Map<String, String> files(String module, String classifier, String pattern)
      throws IOException {
    String name = module + "-" + System.getProperty("queens.version") + classifier + ".jar";
    Path file = Shell.ROOT.resolve(module).resolve("target").resolve(name);
    Map<String, String> files = new TreeMap<>();
    try (JarFile jar = new JarFile(file.toFile())) {
      for (JarEntry entry : jar.stream().filter(one -> one.getName().matches(pattern)).toList()) {
        files.put(entry.getName(), new String(jar.getInputStream(entry).readAllBytes(), UTF_8));
      }
    }
    return files;
  }
}
