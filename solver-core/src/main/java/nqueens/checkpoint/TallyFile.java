package nqueens.checkpoint;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import nqueens.internal.input.BadInputException;

/**
 * The lines of one file of a checkpoint: its format, its plans, its records, and an end that counts
 * the records. Each line but the first has its own checksum, so damage costs only the lines it hit.
 *
 * @param plans the intact plan lines
 * @param records the intact record lines
 * @param damaged the number of other lines
 * @param ended whether the end is there, and agrees
 */
record TallyFile(List<String> plans, List<String> records, int damaged, boolean ended) {
  private static final int FORMAT = 1;
  private static final String FIRST_LINE = "queens-checkpoint " + FORMAT;
  private static final Pattern ANY_FORMAT = Pattern.compile("queens-checkpoint (\\d+)");
  private static final String END = "end";

  /** Later formats keep the first word of the name, so that this release can tell them. */
  private static final Pattern NAME = Pattern.compile("tallies-.+\\.tsv");

  static String name(String writer, int sequence) {
    return String.format(Locale.ROOT, "tallies-%s-%06d.tsv", writer, sequence);
  }

  static boolean isName(String name) {
    return NAME.matcher(name).matches();
  }

  static byte[] encode(Collection<String> plans, Collection<String> records) {
    StringBuilder text = new StringBuilder(FIRST_LINE).append('\n');
    plans.forEach(line -> text.append(line).append('\n'));
    records.forEach(line -> text.append(line).append('\n'));
    text.append(end(records.size())).append('\n');
    return text.toString().getBytes(ISO_8859_1);
  }

  /**
   * Reads a file.
   *
   * @throws IllegalArgumentException if it is in another format
   */
  static TallyFile read(Folder folder, String name) throws IOException {
    List<String> lines = new String(folder.read(name), ISO_8859_1).lines().toList();
    List<String> plans = new ArrayList<>();
    List<String> records = new ArrayList<>();
    List<String> ends = new ArrayList<>();
    int damaged = 0;
    for (String line : lines) {
      if (!CheckedLine.isIntact(line)) {
        damaged += line.equals(FIRST_LINE) || line.isBlank() ? 0 : 1;
      } else if (line.startsWith(StoredPlan.TAG)) {
        plans.add(line);
      } else {
        (line.startsWith(END) ? ends : records).add(line);
      }
    }
    boolean ended = ends.equals(List.of(end(records.size())));
    refuseOtherFormat(lines.isEmpty() ? "" : lines.get(0), ended, folder + "/" + name);
    return new TallyFile(plans, records, damaged, ended);
  }

  /**
   * The first line has no checksum, and one damaged byte can turn its digit into another. So each
   * later format must have an end line of its own, and this format's end shows such damage.
   */
  private static void refuseOtherFormat(String firstLine, boolean ended, String path) {
    Matcher format = ANY_FORMAT.matcher(firstLine);
    boolean damagedDigit = ended && firstLine.length() == FIRST_LINE.length();
    if (format.matches() && !firstLine.equals(FIRST_LINE) && !damagedDigit) {
      throw new BadInputException(
          "%s is in checkpoint format %s, and this release reads format %s. Use a newer release.",
          path, format.group(1), FORMAT);
    }
  }

  boolean isIntact() {
    return ended && damaged == 0;
  }

  private static String end(int records) {
    return CheckedLine.of(END, Integer.toString(records));
  }
}
