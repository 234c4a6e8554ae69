package nqueens;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Keeps the promise of docs/library.md: no signature of the API changes or goes. */
class ApiTest {
  private static final Path MODULE = Path.of(System.getProperty("queens.root"), "spark-job");
  private static final Pattern QUOTED = Pattern.compile("`([\\w.]+)`");

  @Test
  void everyPromisedSignatureIsThere() throws Exception {
    List<String> signatures = documentedClasses().stream().flatMap(ApiTest::signatures).toList();
    Path candidates = Files.write(MODULE.resolve("target/signatures.txt"), signatures);
    assertThat(Files.readAllLines(MODULE.resolve("src/test/resources/api.txt")))
        .as("Users' programs need these. Today's are in %s", candidates)
        .isNotEmpty()
        .isSubsetOf(signatures);
  }

  private static List<Class<?>> documentedClasses() throws Exception {
    List<Class<?>> classes = new ArrayList<>();
    for (String line : Files.readAllLines(MODULE.resolveSibling("docs/library.md"))) {
      if (line.startsWith("| `nqueens")) {
        List<String> row = QUOTED.matcher(line).results().map(name -> name.group(1)).toList();
        for (String name : row.subList(1, row.size())) {
          Class<?> type = Class.forName(row.get(0) + "." + name);
          classes.add(type);
          classes.addAll(List.of(type.getDeclaredClasses()));
        }
      }
    }
    return classes;
  }

  private static Stream<String> signatures(Class<?> type) {
    Stream<String> code =
        Stream.of(type.getConstructors(), type.getDeclaredMethods())
            .<Executable>flatMap(Stream::of)
            .filter(member -> !member.isSynthetic())
            .map(Executable::toGenericString);
    return Stream.concat(code, Stream.of(type.getFields()).map(Field::toGenericString))
        .filter(signature -> signature.startsWith("public "))
        .sorted();
  }
}
