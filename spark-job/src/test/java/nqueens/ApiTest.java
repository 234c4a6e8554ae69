package nqueens;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Keeps the promise of "What is API" in docs/library.md. */
class ApiTest {
  private static final Path ROOT = Path.of(System.getProperty("queens.root"));
  private static final Path MANUAL = ROOT.resolve("docs/library.md");

  @Test
  void everyListedClassIsPublicInItsPackage() throws IOException {
    assertThat(listed()).isNotEmpty().allMatch(type -> Modifier.isPublic(type.getModifiers()));
  }

  @Test
  void everyClassThatThePageNamesIsListed() throws IOException {
    Set<String> ours =
        ProgramClasses.ALL.stream()
            .filter(type -> type.isTopLevelClass())
            .map(type -> type.getSimpleName())
            .collect(Collectors.toSet());
    assertThat(listed().stream().map(Class::getSimpleName))
        .containsAll(
            found("`([A-Z]\\w+)", Files.readString(MANUAL)).filter(ours::contains).toList());
  }

  @Test
  void theRootPackageHoldsNothingElse() throws IOException {
    assertThat(listed().stream().map(type -> type.getSimpleName() + ".java"))
        .containsAll(
            sourcesIn(List.of("nqueens")).stream()
                .map(file -> file.getFileName().toString())
                .toList());
  }

  /** Loads the classes of the table, each of whose rows is a package and its classes. */
  static List<Class<?>> listed() throws IOException {
    List<Class<?>> types = new ArrayList<>();
    for (String row : Files.readAllLines(MANUAL)) {
      List<String> names =
          row.startsWith("| `nqueens") ? found("`(.+?)`", row).toList() : List.of();
      names.stream().skip(1).forEach(name -> types.add(load(names.get(0) + "." + name)));
    }
    return types;
  }

  static List<Path> sourcesIn(List<String> packages) throws IOException {
    try (Stream<Path> core = Files.walk(ROOT.resolve("solver-core/src/main/java"));
        Stream<Path> job = Files.walk(ROOT.resolve("spark-job/src/main/java"))) {
      return Stream.concat(core, job)
          .filter(file -> file.getFileName().toString().matches("[A-Z]\\w*\\.java"))
          .filter(
              file ->
                  packages.stream()
                      .anyMatch(name -> file.getParent().endsWith(name.replace('.', '/'))))
          .toList();
    }
  }

  private static Stream<String> found(String pattern, String text) {
    return Pattern.compile(pattern).matcher(text).results().map(match -> match.group(1));
  }

  private static Class<?> load(String name) {
    try {
      return Class.forName(name);
    } catch (ClassNotFoundException absent) {
      throw new AssertionError("The manual promises " + name, absent);
    }
  }
}
