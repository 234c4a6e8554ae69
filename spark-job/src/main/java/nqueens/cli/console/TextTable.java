package nqueens.cli.console;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Rows of text in aligned columns. */
public final class TextTable {

  private final List<List<String>> rows = new ArrayList<>();
  private final int[] widths;

  public TextTable(String... headings) {
    widths = new int[headings.length];
    add(headings);
  }

  /** Adds a row, which has a cell for each heading. */
  public void add(String... cells) {
    rows.add(List.of(cells));
    for (int column = 0; column < widths.length; column++) {
      widths[column] = Math.max(widths[column], cells[column].length());
    }
  }

  public List<String> lines() {
    return lines(widths.length);
  }

  /** Returns the lines, with all but the first columns aligned on the right, as numbers. */
  public List<String> lines(int textColumns) {
    String format =
        IntStream.range(0, widths.length)
            .mapToObj(column -> (column < textColumns ? "%-" : "%") + widths[column] + "s")
            .collect(Collectors.joining("  "));
    return rows.stream().map(row -> format.formatted(row.toArray()).stripTrailing()).toList();
  }
}
