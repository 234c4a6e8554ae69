package nqueens.cli;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.CRC32;

/** Reads and alters a checkpoint folder by its documented format alone. */
final class Tampering {
  private Tampering() {}

  static Map<Path, String> files(Path folder) throws IOException {
    Map<Path, String> files = new TreeMap<>();
    try (Stream<Path> paths = Files.list(folder)) {
      for (Path path : paths.toList()) {
        files.put(path, Files.readString(path));
      }
    }
    return files;
  }

  /** Adds 8 to the value of a block, with or without a checksum to match. */
  static void alter(Path folder, int block, boolean freshChecksum) throws IOException {
    for (Path file : files(folder).keySet()) {
      List<String> lines = Files.readAllLines(file);
      lines.replaceAll(line -> alter(line, block, freshChecksum));
      Files.write(file, lines);
    }
  }

  /** Gives one host's records and recounts to another. */
  static void rename(Path folder, String from, String to) throws IOException {
    for (Path file : files(folder).keySet()) {
      List<String> lines = Files.readAllLines(file);
      lines.replaceAll(
          line -> {
            String[] fields = line.split("\t", -1);
            return fields.length == 12 && fields[7].equals(from)
                ? sealed(
                    line.substring(0, line.lastIndexOf('\t'))
                        .replace("\t" + from + "\t", "\t" + to + "\t"))
                : line;
          });
      Files.write(file, lines);
    }
  }

  static String sealed(String fields) {
    CRC32 crc = new CRC32();
    crc.update(fields.getBytes(US_ASCII));
    return "%s\t%08x".formatted(fields, crc.getValue());
  }

  private static String alter(String line, int block, boolean freshChecksum) {
    String[] fields = line.split("\t", -1);
    if (fields[0].matches("all|double-check") && fields[2].equals("" + block)) {
      fields[3] = "" + (Long.parseLong(fields[3]) + 8);
      if (freshChecksum) {
        return sealed(String.join("\t", List.of(fields).subList(0, fields.length - 1)));
      }
    }
    return String.join("\t", fields);
  }
}
