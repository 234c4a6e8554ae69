package nqueens;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Keeps the promise of docs/library.md, whose examples {@code LibraryIT} runs. */
class ApiTest {
  @Test
  void everyClassInTheManualsTableIsPublicInItsPackage() throws IOException {
    Path manual = Path.of(System.getProperty("queens.root"), "docs/library.md");
    List<String> rows =
        Files.readAllLines(manual).stream().filter(line -> line.startsWith("| `nqueens")).toList();
    assertThat(rows).isNotEmpty();
    for (String row : rows) {
      String[] cells = row.split("\\|");
      assertThat(names(cells[2]))
          .isNotEmpty()
          .allMatch(type -> names(cells[1]).anyMatch(in -> isPublic(in + "." + type)));
    }
  }

  private static Stream<String> names(String cell) {
    return Pattern.compile("`(.+?)`").matcher(cell).results().map(name -> name.group(1));
  }

  private static boolean isPublic(String type) {
    try {
      return Modifier.isPublic(Class.forName(type).getModifiers());
    } catch (ClassNotFoundException absent) {
      return false;
    }
  }
}
