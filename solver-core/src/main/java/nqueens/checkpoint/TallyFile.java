package nqueens.checkpoint;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import nqueens.internal.input.BadInputException;

/**
 * The lines of one file of a checkpoint: its format, its plans and events, its records, and an end
 * that counts the records. Each line but the first has its own checksum, so damage costs only the
 * lines it hit.
 *
 * @param plans the intact plan lines
 * @param events the intact start and stop lines
 * @param records the intact lines of records, recounts and faults
 * @param damaged the number of other lines
 * @param format the format whose end is there and agrees, or {@link #NO_END}
 */
record TallyFile(
    List<String> plans, List<String> events, List<String> records, int damaged, int format) {
  /** The format that is written. All before it are read too. */
  private static final int FORMAT = 2;

  private static final int NO_END = 0;
  private static final String FIRST_WORD = "queens-checkpoint ";
  private static final Pattern ANY_FORMAT = Pattern.compile(FIRST_WORD + "(\\d+)");
  private static final String END = "end";

  /** Later formats keep the first word of the name, so that this release can tell them. */
  private static final Pattern NAME = Pattern.compile("tallies-.+\\.tsv");

  static String name(String writer, int sequence) {
    return String.format(Locale.ROOT, "tallies-%s-%06d.tsv", writer, sequence);
  }

  static boolean isName(String name) {
    return NAME.matcher(name).matches();
  }

  /** The headers are the lines of plans and events. */
  static byte[] encode(Collection<String> headers, Collection<String> records) {
    StringBuilder text = new StringBuilder(FIRST_WORD + FORMAT).append('\n');
    headers.forEach(line -> text.append(line).append('\n'));
    records.forEach(line -> text.append(line).append('\n'));
    text.append(end(FORMAT, records.size())).append('\n');
    return text.toString().getBytes(ISO_8859_1);
  }

  /**
   * Reads a file.
   *
   * @throws IllegalArgumentException if it is in a newer format
   */
  static TallyFile read(Folder folder, String name) throws IOException {
    return parse(folder.read(name), CheckpointReader.path(folder, name));
  }

  /** As {@link #read}, for a file's content. */
  static TallyFile parse(byte[] content, String path) {
    List<String> lines = new String(content, ISO_8859_1).lines().toList();
    List<String> plans = new ArrayList<>();
    List<String> events = new ArrayList<>();
    List<String> records = new ArrayList<>();
    List<String> ends = new ArrayList<>();
    List<String> unchecked = new ArrayList<>();
    for (String line : lines) {
      if (!CheckedLine.isIntact(line)) {
        unchecked.add(line);
      } else if (line.startsWith(StoredPlan.TAG)) {
        plans.add(line);
      } else if (RunEvent.isEvent(line)) {
        events.add(line);
      } else {
        (line.startsWith(END) ? ends : records).add(line);
      }
    }
    int format =
        formats()
            .filter(each -> ends.equals(List.of(end(each, records.size()))))
            .findFirst()
            .orElse(NO_END);
    refuseNewerFormat(lines.isEmpty() ? "" : lines.get(0), format, path);
    unchecked.removeIf(line -> line.isBlank() || isFirstLine(line, format));
    return new TallyFile(plans, events, records, unchecked.size(), format);
  }

  /** Tells whether the end is there, and agrees. */
  boolean ended() {
    return format != NO_END;
  }

  /** A damaged file stays, as evidence. One of an older format stays as its release wrote it. */
  boolean canBeMerged() {
    return format == FORMAT && damaged == 0;
  }

  /**
   * The first line has no checksum, and one damaged byte can turn its digit into another. So each
   * format has an end line of its own, and a known end shows such damage.
   */
  private static void refuseNewerFormat(String firstLine, int formatOfEnd, String path) {
    Matcher named = ANY_FORMAT.matcher(firstLine);
    if (named.matches()
        && !isFirstLine(firstLine, NO_END)
        && (formatOfEnd == NO_END || named.group(1).length() > 1)) {
      throw new BadInputException(
          "%s is in checkpoint format %s, and this release reads formats up to %s. Use a newer release.",
          path, named.group(1), FORMAT);
    }
  }

  private static boolean isFirstLine(String line, int formatOfEnd) {
    IntStream possible = formatOfEnd == NO_END ? formats() : IntStream.of(formatOfEnd);
    return possible.anyMatch(format -> line.equals(FIRST_WORD + format));
  }

  private static IntStream formats() {
    return IntStream.rangeClosed(1, FORMAT);
  }

  private static String end(int format, int records) {
    return format == 1
        ? CheckedLine.of(END, Integer.toString(records))
        : CheckedLine.of(END, Integer.toString(records), Integer.toString(format));
  }
}
