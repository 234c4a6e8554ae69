package nqueens.format.reading;

import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.csv.CSVException;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVRecord;
import org.jspecify.annotations.Nullable;

/** Gives each record of a table whose header names a row and a column as a line with a pair. */
final class TableRows implements Line.Source {
  private static final String SUFFIX = "s?(?:[ _]?(?:index|idx|id|no|number))?";
  private static final String ROW = "(?:row|rank)" + SUFFIX + "|r|i|x";
  private static final String COLUMN = "(?:# )?(?:col|column|file)" + SUFFIX + "|c|j|y";
  private static final String SENTENCE = "(?i)[#%/].*|.*\\b(?:and|by|each|per|of|to|in|then)\\b.*";
  private static final Pattern NAMES = Pattern.compile("(?i)(?=.*\\b(" + ROW + ")\\b).*[cjyf]");
  private static final Pattern COMMENT = Pattern.compile("#(?![A-Z\\d])|%|//|```");
  private static final Pattern TOTALS = Pattern.compile("(?i)(grand |sub)?totals?:?|sum|average");

  /** The brackets of a pair, the point with which NumPy ends a whole number, and a comment. */
  private static final Pattern EDGES = Pattern.compile("^\\(|[.)]$| ++(?:#|%|//).*");

  private final Lines lines;
  private final String delimiter;
  private final boolean[] alike;
  private final Iterator<CSVRecord> records;
  private final List<String> header;
  private final int row;
  private final int column;
  private long line;

  /** 1 if the rows start with an index that has no name, as a data frame's do. −1 before a row. */
  private int shift = -1;

  /** Starts at a header. A blank as the delimiter stands for any number of blanks. */
  private TableRows(Reader text, String delimiter, Lines lines) throws IOException {
    this.lines = lines;
    this.delimiter = delimiter;
    alike = Lines.alikeTo(delimiter);
    var format = CSVFormat.RFC4180.builder().setDelimiter(delimiter).setTrailingData(true);
    records = format.setIgnoreSurroundingSpaces(!isSpaced()).get().parse(text).iterator();
    header = cells();
    // Of x and y, the first is the row.
    boolean swaps = indexOf("x") > indexOf("y") && indexOf("y") >= 0;
    row = indexOf(swaps ? COLUMN : ROW);
    column = indexOf(swaps ? ROW : COLUMN);
  }

  /** Returns the rest of the lines as a table if a header comes next, and else as they are. */
  static Line.Source orLines(Lines lines) throws IOException {
    boolean mayBeOne = NAMES.matcher(lines.input.ahead(200)).lookingAt();
    for (String delimiter : mayBeOne ? List.of("\t", ",", ";", "|", " ") : List.<String>of()) {
      String ahead = lines.input.ahead(4096);
      if (isTable(ahead, delimiter, lines)) {
        lines.skipped.add(lines.input.line, "is read as a header", ahead.split(" ?\n", 2)[0]);
        return new TableRows(lines.input, delimiter, lines);
      }
    }
    return lines;
  }

  /** The input gives one line at a time, so between two records the parser holds nothing. */
  @Override
  public @Nullable Line next() throws IOException {
    line = lines.input.line;
    try {
      return records.hasNext() ? sort(cells()) : null;
    } catch (UncheckedIOException e) {
      boolean isOpen = e.getCause() instanceof CSVException;
      throw isOpen ? Line.error(line, "a quote in this row is never closed") : e;
    }
  }

  @Override
  public int takeAlike(char[] into) throws IOException {
    return header.size() == 2 && row == 0 && shift == 0 ? lines.input.takeOnly(alike, into) : 0;
  }

  /** Above pairs in brackets or chess squares, {@code row, column} is only a title. */
  private static boolean isTable(String text, String delimiter, Lines lines) throws IOException {
    try {
      TableRows table = new TableRows(new StringReader(text), delimiter, lines);
      boolean mayBeWords =
          table.header.size() > 5 || String.join(" ", table.header).matches(SENTENCE);
      String cells = "(?![\\[({])(?:\\d++ *+\n|\"|.*\\S.*[" + delimiter + "])";
      return Math.min(table.row, table.column) >= 0
          && !(table.isSpaced() && mayBeWords)
          && (table.column < table.row || text.matches(".*+[-=+|:,;\\s]*\n" + cells + "(?s:.*)"));
    } catch (UncheckedIOException notAHeader) {
      return false;
    }
  }

  private boolean isSpaced() {
    return delimiter.equals(" ");
  }

  private List<String> cells() {
    return records.next().stream()
        .map(String::strip)
        .filter(cell -> !isSpaced() || !cell.isEmpty())
        .takeWhile(cell -> !isSpaced() || line == 0 || !COMMENT.matcher(cell).lookingAt())
        .toList();
  }

  private Line sort(List<String> all) {
    boolean hasIndex =
        all.size() == header.size() + 1 && value(all, Math.max(row, column) + 1) >= 0;
    int index = shift >= 0 ? shift : hasIndex && all.get(0).matches("[01]") ? 1 : 0;
    List<String> cells = all.subList(Math.min(index, all.size()), all.size());
    long itsRow = value(cells, row);
    long itsColumn = value(cells, column);
    if (itsRow < 0 || itsColumn < 0) {
      String text = String.join(isSpaced() ? " " : ",", all).replaceFirst(",++$", "");
      if (LineKinds.isRule(text) || COMMENT.matcher(text).lookingAt()) {
        return Line.blank(line);
      } else if (all.equals(header) || isProse(text, cells.size(), Math.max(itsRow, itsColumn))) {
        lines.skipped.add(line, "is skipped", text);
        return Line.of(line, Line.Kind.PROSE, text, false);
      }
    }
    shift = index;
    check(cells, row, itsRow, "row");
    check(cells, column, itsColumn, "column");
    String pair = itsRow + "," + itsColumn;
    return Line.of(line, Line.Kind.DATA, "(" + pair + ")", false).with("", pair);
  }

  /** With all its cells, a line is a damaged row, unless it reads like a sentence. */
  private boolean isProse(String text, int cells, long number) {
    boolean isWordy = number < 0 ? isSpaced() || !text.contains(",") : text.contains(":");
    return (isWordy || cells != header.size()) && Prose.is(text);
  }

  private void check(List<String> cells, int index, long value, String name) {
    int last = Math.max(row, column);
    for (int at = 0; at < cells.size(); at++) {
      if (TOTALS.matcher(cells.get(at)).matches()) {
        throw Line.error(line, "%s marks a row of totals. Delete it", Line.quote(cells.get(at)));
      } else if (at > last && last == header.size() - 1 && !cells.get(at).isEmpty()) {
        throw Line.error(line, "%s stands beyond the header's cells", Line.quote(cells.get(at)));
      }
    }
    if (value < 0 && index < cells.size() && !cells.get(index).isEmpty()) {
      throw Line.error(line, "%s is not a %s", Line.quote(cells.get(index)), name);
    } else if (value < 0) {
      throw Line.error(line, "%s values are missing from the table, first on this line", name);
    }
  }

  private static long value(List<String> cells, int at) {
    String cell = at < cells.size() ? cells.get(at) : "";
    return NumberScanner.parse(EDGES.matcher(cell).replaceAll(""));
  }

  private int indexOf(String names) {
    String name = "(?i)\\(?(?:" + names + ")\\)?";
    int[] found =
        IntStream.range(0, header.size()).filter(at -> header.get(at).matches(name)).toArray();
    return found.length == 1 ? found[0] : -1;
  }
}
