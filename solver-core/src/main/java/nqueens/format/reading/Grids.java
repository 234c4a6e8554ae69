package nqueens.format.reading;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import nqueens.support.BadInputException;
import org.jspecify.annotations.Nullable;

/** Gathers rows into square grids. A grid ends when it has as many rows as columns. */
public final class Grids implements Source<Grid> {
  private final GridRows source;
  private final boolean isCut;
  private final Consumer<Row> numbers;
  private final List<Row> rows = new ArrayList<>();
  private final List<Row> drawn = new ArrayList<>();
  private @Nullable Row waiting;
  private @Nullable Row first;
  private @Nullable BadInputException unevenGaps;
  private int grids;

  /**
   * Reads rows.
   *
   * @param isCut whether they are only the start of the input, so that the last grid may lack some
   * @param numbers is told of each number that stands alone
   */
  public Grids(GridRows source, boolean isCut, Consumer<Row> numbers) {
    this.source = source;
    this.isCut = isCut;
    this.numbers = numbers;
  }

  @Override
  public @Nullable Grid next() throws IOException {
    for (Row row = take(); row != null; row = take()) {
      boolean endsGrid = row.kind() == Row.Kind.NUMBER || row.gap() == Gap.WORDS;
      if (!drawn.isEmpty() && (endsGrid || (row.gap() == Gap.BLANK && usesItsRules()))) {
        waiting = row;
        return grid(withRules());
      }
      if (endsGrid) {
        rows.clear();
      }
      if (row.kind() == Row.Kind.NUMBER) {
        numbers.accept(row);
      } else if (add(row)) {
        return grid(drawn);
      }
    }
    if (isCut) {
      return null;
    }
    source.checkClosed();
    return drawn.isEmpty() && (grids > 0 || rows.isEmpty()) ? null : grid(withRules());
  }

  /** Tells whether a row of squares has been read. */
  public boolean hasRows() {
    return first != null;
  }

  private @Nullable Row take() throws IOException {
    Row row = waiting == null ? source.next() : waiting;
    waiting = null;
    return row;
  }

  /** Adds a row, and tells whether the grid is whole. */
  private boolean add(Row row) {
    int width = row.cells().length();
    if (width > Grid.MAX_SIZE || rows.size() > 3 * Grid.MAX_SIZE) {
      throw TextInput.error(
          row.line(), "a grid may have up to " + Grid.MAX_SIZE + " rows and columns");
    }
    rows.add(row);
    if (row.kind() == Row.Kind.RULE) {
      return false;
    }
    first = first == null ? row : first;
    if (width != first.cells().length()) {
      String other = first.line() == row.line() ? "the first on its line" : "line " + first.line();
      throw TextInput.error(
          row.line(),
          "this row has %s squares, but %s has %s".formatted(width, other, first.cells().length()));
    }
    drawn.add(row);
    return drawn.size() == width;
  }

  /** Returns the rows so far, with the rules that are as wide as they are. */
  private List<Row> withRules() {
    int width = (drawn.isEmpty() ? rows : drawn).get(0).cells().length();
    return rows.stream().filter(row -> row.cells().length() == width).toList();
  }

  /** Tells whether the rules complete the grid, and are drawn with squares of its other rows. */
  private boolean usesItsRules() {
    if (rows.size() < drawn.get(0).cells().length()) {
      return false;
    }
    List<Row> all = withRules();
    String squares = drawn.get(0).cells();
    return all.size() == squares.length()
        && all.stream()
            .allMatch(
                row -> row.kind() != Row.Kind.RULE || squares.indexOf(row.cells().charAt(0)) >= 0);
  }

  private Grid grid(List<Row> chosen) {
    Row last = chosen.get(chosen.size() - 1);
    if (chosen.size() != last.cells().length()) {
      throw notSquare(chosen.size(), last);
    }
    checkGaps(chosen);
    List<String> cells = new ArrayList<>(chosen.stream().map(Row::cells).toList());
    if (checkRanks(chosen) < 0) {
      Collections.reverse(cells);
    }
    Grid grid = new Grid(chosen.get(0).line(), cells);
    rows.clear();
    drawn.clear();
    return grid;
  }

  /**
   * A stray blank line in the only grid does no harm. Among several it shows that one has taken
   * rows from the next.
   */
  private void checkGaps(List<Row> chosen) {
    for (int index = 2; index < chosen.size() && unevenGaps == null; index++) {
      boolean isParted = chosen.get(index).gap() == Gap.BLANK;
      if (isParted != (chosen.get(1).gap() == Gap.BLANK)) {
        int before = isParted ? index : 1;
        unevenGaps = notSquare(before, chosen.get(before - 1));
      }
    }
    if (++grids > 1 && unevenGaps != null) {
      throw unevenGaps;
    }
  }

  /** Returns the step from one rank to the next: 1, −1, or 0 if there are none. */
  private static int checkRanks(List<Row> chosen) {
    if (chosen.size() < 2 || chosen.get(0).rank() == Row.NO_RANK) {
      return 0;
    }
    int step = Integer.signum(chosen.get(1).rank() - chosen.get(0).rank());
    for (int index = 1; index < chosen.size(); index++) {
      Row row = chosen.get(index);
      if (step == 0 || row.rank() != chosen.get(0).rank() + step * index) {
        throw TextInput.error(row.line(), "the number beside this row is out of order");
      }
    }
    return step;
  }

  private static BadInputException notSquare(int count, Row last) {
    return TextInput.error(
        last.line(),
        "the grid has %s rows of %s squares, and must be square"
            .formatted(count, last.cells().length()));
  }
}
