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

  private static String alter(String line, int block, boolean freshChecksum) {
    String[] fields = line.split("\t", -1);
    if (fields[0].matches("all|double-check") && fields[2].equals("" + block)) {
      fields[3] = "" + (Long.parseLong(fields[3]) + 8);
      if (freshChecksum) {
        CRC32 crc = new CRC32();
        crc.update(
            String.join("\t", List.of(fields).subList(0, fields.length - 1)).getBytes(US_ASCII));
        fields[fields.length - 1] = "%08x".formatted(crc.getValue());
      }
    }
    return String.join("\t", fields);
  }
}
