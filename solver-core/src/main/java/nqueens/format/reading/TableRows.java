package nqueens.format.reading;

import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import nqueens.format.reading.Line.Kind;
import org.apache.commons.csv.CSVException;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.jspecify.annotations.Nullable;

/** Gives each record of a table whose header names a row and a column as a line with a pair. */
final class TableRows implements Line.Source {
  private static final String SUFFIX = "s?(?:[ _]?(?:index|idx|id|no|number))?";
  private static final String ROW = "(?:row|rank)" + SUFFIX + "|r|i|x";
  private static final String COLUMN = "(?:# )?(?:col|column|file)" + SUFFIX + "|c|j|y";
  private static final String COMMENT = "(?s)(?:#(?![A-Z\\d])|%|//|```).*";
  private static final Pattern EDGES = Pattern.compile("^\\(|[.)]$| ++(?:#|%|//).*");
  private static final Pattern TOTALS =
      Pattern.compile("(?i)(?:grand |sub)?(?:total|sum|mean|average)s?:?");

  private static final String SENTENCE =
      "(?:#|%|//|(?:\\S++ ){5}).*|.*\\b(?:and|by|each|per|of|to|in|then)\\b.*";

  private final char delimiter;
  private final Skipped skipped;
  private final long firstLine;
  private final CSVParser parser;
  private final Iterator<CSVRecord> records;
  private final List<String> header;
  private final int row;
  private final int column;
  private long line;

  /** 1 if the rows start with an index that has no name, as a data frame's do. −1 before a row. */
  private int shift = -1;

  /** Starts at a header. A blank as the delimiter stands for any number of blanks. */
  private TableRows(Reader text, char delimiter, long firstLine, Skipped skipped)
      throws IOException {
    this.delimiter = delimiter;
    this.firstLine = firstLine;
    this.skipped = skipped;
    CSVFormat.Builder format =
        CSVFormat.RFC4180.builder().setDelimiter(delimiter).setTrailingData(true);
    parser = format.setIgnoreSurroundingSpaces(delimiter != ' ').get().parse(text);
    records = parser.iterator();
    header = names(records.hasNext() ? cells() : List.of());
    // Of x and y, the first is the row.
    boolean swaps = indexOf("x") > indexOf("y") && indexOf("y") >= 0;
    row = indexOf(swaps ? COLUMN : ROW);
    column = indexOf(swaps ? ROW : COLUMN);
  }

  /** Returns the rest of the lines as a table if a header comes next, and else as they are. */
  static Line.Source orLines(Lines lines) throws IOException {
    TextInput input = lines.input;
    if (input.ahead(200).matches("(?i).*?\\b(?:" + ROW + ")\\b(?s:.*)")) {
      String ahead = input.ahead(4096);
      for (char delimiter : "\t,;| ".toCharArray()) {
        if (isTable(ahead, delimiter)) {
          lines.skipped.add(input.line(), "is read as a header", ahead.split("\n", 2)[0]);
          return new TableRows(input, delimiter, input.line(), lines.skipped);
        }
      }
    }
    return lines;
  }

  @Override
  public @Nullable Line next() throws IOException {
    line = firstLine + parser.getCurrentLineNumber();
    try {
      return records.hasNext() ? sort(cells()) : null;
    } catch (UncheckedIOException e) {
      if (e.getCause() instanceof CSVException) {
        throw Line.error(line, "a quote in this row is never closed");
      }
      throw e;
    }
  }

  /** Above pairs in brackets or chess squares, {@code row, column} is only a title. */
  private static boolean isTable(String text, char delimiter) throws IOException {
    try {
      TableRows table = new TableRows(new StringReader(text), delimiter, 1, new Skipped());
      String rules = "(?:[-=+|:,;\t ]*+\n)*+";
      String cells =
          ".*+\n" + rules + "(?![\\[({])(?:\\d++ *+\n|\"|.*\\S.*[" + delimiter + "])(?s:.*)";
      return Math.min(table.row, table.column) >= 0
          && !(delimiter == ' ' && String.join(" ", table.header).matches(SENTENCE))
          && (table.column < table.row || text.matches(cells));
    } catch (UncheckedIOException notAHeader) {
      return false;
    }
  }

  private List<String> cells() {
    return records.next().stream()
        .map(String::strip)
        .filter(cell -> delimiter != ' ' || !cell.isEmpty())
        .takeWhile(cell -> delimiter != ' ' || line == 0 || !cell.matches(COMMENT))
        .toList();
  }

  private Line sort(List<String> all) {
    boolean endsInNote = Math.max(row, column) < header.size() - 1;
    boolean hasIndex = all.size() == header.size() + 1 && all.get(0).matches("[01]");
    hasIndex &= value(all, Math.max(row, column) + 1) >= 0;
    int index = shift >= 0 ? shift : hasIndex ? 1 : 0;
    List<String> cells = all.subList(Math.min(index, all.size()), all.size());
    long numbers = IntStream.of(row, column).filter(at -> value(cells, at) >= 0).count();
    String text = String.join(delimiter == ' ' ? " " : ",", all).replaceFirst(",++$", "");
    if (numbers < 2 && (LineKinds.isRule(text) || text.matches(COMMENT))) {
      return Line.blank(line);
    }
    // With all its cells and one of its numbers, a line is a damaged row.
    boolean mayBeWords =
        numbers == 0 || (numbers == 1 && (cells.size() != header.size() || text.contains(":")));
    boolean isSentence = delimiter == ' ' || cells.size() != header.size() || !text.contains(",");
    if (names(all).equals(header) || (mayBeWords && isSentence && Prose.is(text))) {
      skipped.add(line, "is skipped", text);
      return Line.of(line, Kind.PROSE, text, false);
    }
    for (String cell : cells) {
      if (TOTALS.matcher(cell).matches()) {
        throw Line.error(line, Line.quote(cell) + " marks a row of totals. Delete that row");
      }
    }
    if (!endsInNote && cells.stream().skip(header.size()).anyMatch(cell -> !cell.isEmpty())) {
      throw Line.error(line, "this row has more than the %s cells of the header", header.size());
    }
    shift = index;
    String pair = "(" + number(cells, row, "row") + "," + number(cells, column, "column") + ")";
    return Line.of(line, Kind.DATA, pair, false);
  }

  private long number(List<String> cells, int index, String name) {
    long number = value(cells, index);
    if (number >= 0) {
      return number;
    }
    throw index < cells.size() && !cells.get(index).isEmpty()
        ? Line.error(line, "%s is not a %s", Line.quote(cells.get(index)), name)
        : Line.error(line, "%s values are missing from the table, first on this line", name);
  }

  /** Leaves out the brackets of a pair, and the point with which NumPy ends a whole number. */
  private static long value(List<String> cells, int at) {
    return at < cells.size()
        ? NumberScanner.parse(EDGES.matcher(cells.get(at)).replaceAll(""))
        : -1;
  }

  private static List<String> names(List<String> cells) {
    return cells.stream()
        .map(cell -> cell.toLowerCase(Locale.ROOT).replaceAll("[()]", ""))
        .toList();
  }

  private int indexOf(String name) {
    int[] found =
        IntStream.range(0, header.size()).filter(at -> header.get(at).matches(name)).toArray();
    return found.length == 1 ? found[0] : -1;
  }
}
