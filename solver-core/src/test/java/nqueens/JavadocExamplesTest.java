package nqueens;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Compiles the examples in the Javadoc of the search API, each as the body of a method. */
class JavadocExamplesTest {
  private static final Path SOURCES = Path.of("src", "main", "java", "nqueens");
  private static final List<String> PACKAGES =
      List.of("", "count", "checkpoint", "board", "format", "search", "local", "genetic");
  private static final List<String> JDK_PACKAGES =
      List.of("io", "nio.charset", "nio.file", "time", "util", "util.concurrent.atomic");
  private static final Pattern EXAMPLE = Pattern.compile("(?s)<pre>\\{@code(.*?)}</pre>");

  @Test
  void everyExampleCompiles(@TempDir Path folder) throws IOException {
    StringBuilder source = new StringBuilder();
    JDK_PACKAGES.forEach(name -> source.append("import java.%s.*;%n".formatted(name)));
    PACKAGES.forEach(
        name -> source.append("import nqueens.%s.*;%n".formatted(name).replace("..", ".")));
    source.append("class Examples {\n");
    int examples = 0;
    for (String name : PACKAGES) {
      try (Stream<Path> files = Files.list(SOURCES.resolve(name))) {
        for (Path file : files.filter(Files::isRegularFile).toList()) {
          for (Matcher example = EXAMPLE.matcher(Files.readString(file)); example.find(); ) {
            String body = example.group(1).replaceAll("(?m)^ *\\*", "");
            source.append("void example%s() throws Exception {%s}%n".formatted(examples++, body));
          }
        }
      }
    }
    Path file = Files.writeString(folder.resolve("Examples.java"), source + "}");
    ByteArrayOutputStream errors = new ByteArrayOutputStream();

    int status =
        ToolProvider.getSystemJavaCompiler()
            .run(null, errors, errors, "-proc:none", "-encoding", "UTF-8", file.toString());

    assertThat(status).as("%s", errors).isZero();
    assertThat(examples).isGreaterThanOrEqualTo(38);
  }
}
