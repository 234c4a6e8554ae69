package nqueens.format.reading.placement;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import nqueens.format.reading.Line;

/**
 * Where the row and the column stand in each line of a table.
 *
 * @param delimiter what parts the cells; a blank stands for any number of blanks
 * @param cells how many a line has
 */
record TableHeader(char delimiter, int cells, int row, int column) {
  private static final String SUFFIX = "s?(?:[ _]?(?:index|idx|id|no|number))?";

  /** Not a pair in brackets, a chess square or several numbers, which other forms read. */
  private static final String CELL = "(?![a-zA-Z]\\d)[^ ,;:()\\[\\]{}]*+";

  /** More words than this, with only blanks between them, are a sentence. */
  private static final int MAX_WORDS = 5;

  /** Returns the header above the data of a text, if it names a row and a column. */
  static Optional<TableHeader> of(Sample sample) {
    String title = sample.title().text().toLowerCase(Locale.ROOT);
    char delimiter =
        (char) ",;|".chars().filter(c -> title.indexOf(c) >= 0).findFirst().orElse(' ');
    List<String> names = split(title, delimiter);
    int row = indexOf(names, "(?:row|rank)" + SUFFIX + "|r|i|x");
    int column = indexOf(names, "(?:col|column|file)" + SUFFIX + "|c|j|y");
    if (row < 0 || column < 0 || (delimiter == ' ' && isASentence(names))) {
      return Optional.empty();
    }
    // Of x and y, the first is the row.
    boolean swaps = names.get(row).equals("x") && column < row;
    TableHeader header =
        new TableHeader(delimiter, names.size(), swaps ? column : row, swaps ? row : column);
    return header.above(sample.firstData());
  }

  List<String> cellsOf(Line line) {
    return split(line.text(), delimiter);
  }

  /** Tells whether the last cell is neither the row nor the column. */
  boolean endsInNote() {
    return Math.max(row, column) < cells - 1;
  }

  /** Returns this header as it fits the first line of data, if it does. */
  private Optional<TableHeader> above(Line first) {
    List<String> values = cellsOf(first);
    if (delimiter == ' '
        && values.size() == cells + 1
        && values.get(0).matches("[01]")
        && values.get(Math.max(row, column) + 1).matches("[\\d.]++|NaN")) {
      // A printed data frame has an index with no name.
      return Optional.of(new TableHeader(delimiter, cells + 1, row + 1, column + 1));
    }
    boolean fits =
        values.size() > Math.max(row, column)
            && (values.size() == cells || endsInNote())
            && Stream.of(row, column).map(values::get).allMatch(cell -> cell.matches(CELL));
    return fits || first.text().matches("\\d++") ? Optional.of(this) : Optional.empty();
  }

  private static boolean isASentence(List<String> words) {
    return words.size() > MAX_WORDS
        || words.stream()
            .anyMatch(List.of("and", "by", "each", "per", "of", "to", "in", "then")::contains);
  }

  private static int indexOf(List<String> names, String pattern) {
    int[] found =
        IntStream.range(0, names.size()).filter(i -> names.get(i).matches(pattern)).toArray();
    return found.length == 1 ? found[0] : -1;
  }

  /** Splits a line at each delimiter outside quotes. */
  private static List<String> split(String text, char delimiter) {
    List<String> cells = new ArrayList<>();
    boolean isQuoted = false;
    int start = 0;
    for (int index = 0; index <= text.length(); index++) {
      char character = index == text.length() ? delimiter : text.charAt(index);
      isQuoted ^= character == '"';
      if (character == delimiter && (!isQuoted || index == text.length())) {
        if (delimiter != ' ' || index > start) {
          cells.add(text.substring(start, index).replace("\"", "").strip());
        }
        start = index + 1;
      }
    }
    return cells;
  }
}
