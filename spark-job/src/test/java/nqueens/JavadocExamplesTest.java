package nqueens;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JavadocExamplesTest {
  private static final Pattern EXAMPLE = Pattern.compile("(?s)<pre>\\{@code(.*?)}</pre>");
  private static final String LIBRARIES =
      "java.io java.nio.charset java.nio.file java.time java.util java.util.concurrent.atomic"
          + " org.apache.spark org.apache.spark.api.java";

  /** Each is the body of a method of a user's, who has a Spark context and a folder at hand. */
  private static final String PROGRAM =
      "%s class Example%s { JavaSparkContext context; SparkConf conf; Folder folder;"
          + " void run() throws Exception {%s\n}}";

  @Test
  void everyExampleInTheApisPackagesCompilesOutsideThem(@TempDir Path folder) throws IOException {
    List<String> packages =
        ApiTest.listed().stream().map(Class::getPackageName).distinct().toList();
    String imports =
        Stream.concat(Stream.of(LIBRARIES.split(" ")), packages.stream())
            .map(name -> "import " + name + ".*;")
            .collect(Collectors.joining());
    List<String> programs = new ArrayList<>();
    for (Path source : ApiTest.sourcesIn(packages)) {
      for (var example : EXAMPLE.matcher(Files.readString(source)).results().toList()) {
        String body = example.group(1).replaceAll("(?m)^ *\\*", "");
        Path program = folder.resolve(programs.size() + "-" + source.getFileName());
        Files.writeString(program, PROGRAM.formatted(imports, programs.size(), body));
        programs.add(program.toString());
      }
    }
    assertThat(programs).isNotEmpty();

    ByteArrayOutputStream errors = new ByteArrayOutputStream();
    Stream<String> options = Stream.of("-proc:none", "-encoding", "UTF-8");
    String[] words = Stream.concat(options, programs.stream()).toArray(String[]::new);
    assertThat(ToolProvider.getSystemJavaCompiler().run(null, errors, errors, words))
        .as("%s", errors)
        .isZero();
  }
}
