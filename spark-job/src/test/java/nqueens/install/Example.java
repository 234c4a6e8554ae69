package nqueens.install;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.partitioningBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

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

  @Override
  public String toString() {
    return place;
  }

  private static boolean isPage(Path file) {
    return file.toString().endsWith(".md");
  }
}
