package nqueens.install;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.partitioningBy;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.ToolProvider;

/** A Java block of the manual: imports and statements, and then a text block with their output. */
record Example(String place, String code, String output) {
  private static final Pattern BLOCKS =
      Pattern.compile("(?s)```java\n(.*?)```\\s*(?:```text\n(.*?)```)?");

  static List<Example> all() throws IOException {
    List<Example> examples = new ArrayList<>();
    try (Stream<Path> top = Files.list(Shell.ROOT);
        Stream<Path> docs = Files.list(Shell.ROOT.resolve("docs"))) {
      for (Path page : Stream.concat(top, docs).filter(Example::isPage).sorted().toList()) {
        String text = Files.readString(page);
        for (Matcher blocks = BLOCKS.matcher(text); blocks.find(); ) {
          long line = text.substring(0, blocks.end(1)).lines().count();
          String output = blocks.group(2) == null ? "" : blocks.group(2);
          examples.add(new Example(page.getFileName() + ":" + line, blocks.group(1), output));
        }
      }
    }
    return examples;
  }

  static List<Example> withoutSpark() throws IOException {
    return all().stream().filter(example -> !example.needsSpark()).toList();
  }

  /** Compiles examples against a class path, runs them in one JVM, and checks what each prints. */
  static void assertOutputs(
      List<Example> examples, Path folder, String libraries, String... jvmOptions)
      throws Exception {
    assertThat(examples).isNotEmpty();
    String classPath = folder + File.pathSeparator + libraries;
    List<String> javac =
        new ArrayList<>(List.of("-proc:none", "-encoding", "UTF-8", "-cp", classPath));
    StringBuilder calls = new StringBuilder();
    for (Example example : examples) {
      javac.add(example.writeTo(folder).toString());
      calls.append(example.className()).append(".main(args); System.out.print('\\f');\n");
    }
    Example all = new Example("all", calls.toString(), "");
    javac.add(all.writeTo(folder).toString());
    ByteArrayOutputStream errors = new ByteArrayOutputStream();
    int code =
        ToolProvider.getSystemJavaCompiler()
            .run(null, errors, errors, javac.toArray(String[]::new));
    assertThat(code).as(errors.toString()).isZero();

    List<Object> command = new ArrayList<>(List.of(Shell.JAVA, "-XX:TieredStopAtLevel=1"));
    command.addAll(List.of(jvmOptions));
    command.add(all.className());
    String printed = Shell.succeed(folder, Map.of("CLASSPATH", classPath), command.toArray());
    String[] outputs = printed.split("\f", -1);
    for (int i = 0; i < examples.size(); i++) {
      Example example = examples.get(i);
      assertThat(outputs[i]).as(example.place()).isEqualToNormalizingNewlines(example.output());
    }
  }

  String className() {
    return "Example_" + place.replaceAll("\\W", "_");
  }

  boolean needsSpark() {
    return code.contains("org.apache.spark");
  }

  /** Writes the example as a program, and returns its file. */
  Path writeTo(Path folder) throws IOException {
    Map<Boolean, String> isImport =
        code.lines().collect(partitioningBy(line -> line.startsWith("import "), joining("\n")));
    String source =
        "%s%npublic class %s { public static void main(String[] args) throws Exception {%n%s%n}}"
            .formatted(isImport.get(true), className(), isImport.get(false));
    return Files.writeString(
        Files.createDirectories(folder).resolve(className() + ".java"), source);
  }

  private static boolean isPage(Path file) {
    return file.toString().endsWith(".md");
  }
}
