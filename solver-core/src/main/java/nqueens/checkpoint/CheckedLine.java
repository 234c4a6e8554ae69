package nqueens.checkpoint;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.stream.Collectors.joining;

import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.CRC32;

/** A line of a checkpoint: fields with tabs between them, and last the CRC-32 of the others. */
final class CheckedLine {
  private CheckedLine() {}

  /** Returns the line of some fields, without a line end. */
  static String of(Object... fields) {
    String text = Stream.of(fields).map(String::valueOf).collect(joining("\t"));
    return text + "\t" + checksum(text);
  }

  static boolean isIntact(String line) {
    int tab = line.lastIndexOf('\t');
    return tab > 0 && line.substring(tab + 1).equals(checksum(line.substring(0, tab)));
  }

  /** Returns the fields of an intact line, without its checksum. */
  static List<String> fields(String line) {
    return List.of(line.substring(0, line.lastIndexOf('\t')).split("\t", -1));
  }

  static String checksum(String text) {
    CRC32 crc = new CRC32();
    crc.update(text.getBytes(ISO_8859_1));
    return HexFormat.of().toHexDigits((int) crc.getValue());
  }

  /** As {@link #field}, and keeps the spaces. */
  static String words(String text) {
    return Stream.of(text.split(" ", -1)).map(CheckedLine::field).collect(joining(" "));
  }

  /** Makes any text fit for a field, and safe to print: visible ASCII with no spaces. */
  static String field(String text) {
    char[] chars = text.toCharArray();
    for (int i = 0; i < chars.length; i++) {
      chars[i] = chars[i] > ' ' && chars[i] <= '~' ? chars[i] : '_';
    }
    return new String(chars);
  }
}
