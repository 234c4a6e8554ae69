package nqueens.checkpoint;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import nqueens.support.BadInputException;

/**
 * The lines of one file of a checkpoint: its format, its headers, its records, and an end that
 * counts the records. Each line but the first has its own checksum, so damage costs only the lines
 * it hit.
 *
 * @param headers the intact lines that a writer repeats in each file: plans, events and distrust
 * @param records the other intact lines
 * @param damaged the number of other lines
 * @param format the format whose end is there and agrees, or {@link #NO_END}
 */
record TallyFile(List<String> headers, List<String> records, int damaged, int format) {
  /** The format that is written. All before it are read too. */
  private static final int FORMAT = 3;

  private static final int NO_END = 0;
  private static final String FIRST_WORD = "queens-checkpoint ";
  private static final Pattern ANY_FORMAT = Pattern.compile(FIRST_WORD + "([1-9]\\d*)");
  private static final String END = "end";
  private static final Set<String> HEADERS =
      Set.of(StoredPlan.TAG, Entry.Event.START, Entry.Event.STOP, Entry.Distrust.TAG);

  /** Later formats keep the first word of the name, so that this release can tell them. */
  private static final Pattern NAME = Pattern.compile("tallies-.+\\.tsv");

  static String name(String writer, int sequence) {
    return String.format(Locale.ROOT, "tallies-%s-%06d.tsv", writer, sequence);
  }

  static boolean isName(String name) {
    return NAME.matcher(name).matches();
  }

  static byte[] encode(Collection<String> headers, Collection<String> records) {
    StringBuilder text = new StringBuilder(FIRST_WORD + FORMAT).append('\n');
    headers.forEach(line -> text.append(line).append('\n'));
    records.forEach(line -> text.append(line).append('\n'));
    text.append(end(FORMAT, records.size())).append('\n');
    return text.toString().getBytes(ISO_8859_1);
  }

  /**
   * Sorts the lines of a file.
   *
   * @throws IllegalArgumentException if it is in a newer format
   */
  static TallyFile parse(String text, String path) {
    List<String> lines = text.lines().toList();
    List<String> headers = new ArrayList<>();
    List<String> records = new ArrayList<>();
    List<String> ends = new ArrayList<>();
    List<String> unchecked = new ArrayList<>();
    for (String line : lines) {
      if (!CheckedLine.isIntact(line)) {
        unchecked.add(line);
      } else if (HEADERS.contains(line.substring(0, line.indexOf('\t')))) {
        headers.add(line);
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
    return new TallyFile(headers, records, unchecked.size(), format);
  }

  /** Tells whether the end is there, and agrees. */
  boolean ended() {
    return format != NO_END;
  }

  /**
   * Returns its size in records. A run that stored none counts as one, so that it is merged too.
   */
  int weight() {
    boolean stopped = headers.stream().anyMatch(line -> line.startsWith(Entry.Event.STOP));
    return Math.max(records.size(), stopped ? 1 : 0);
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
    return format == 1 ? CheckedLine.of(END, records) : CheckedLine.of(END, records, format);
  }
}
