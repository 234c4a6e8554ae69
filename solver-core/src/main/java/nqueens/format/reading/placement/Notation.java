package nqueens.format.reading.placement;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import nqueens.format.reading.Group;
import nqueens.format.reading.Group.Style;
import nqueens.format.reading.Numbers;
import nqueens.format.reading.placement.Draft.Layout;

/** The ways in which groups of numbers give queens. */
enum Notation {
  /** A group is all the columns. */
  COLUMNS,
  /** Groups hold the columns between them, and a line may hold just one. */
  WRAPPED_COLUMNS,
  /** The same, but a number that stands alone is no column. */
  WRAPPED_WIDE_COLUMNS,
  PAIRS,
  /** {@code 1 2 2 4 3 1 4 3}, where only the rows, which count up, show the pairs. */
  FLAT_PAIRS,
  MAP,
  FACTS,
  SQUARES,
  /** The pairs that {@link TableRows} gives. */
  TABLE_ROWS;

  private static final Pattern COLUMN_FIRST = Pattern.compile("(?i)\\W*+col\\w*+\\W++row\\W*+");
  private static final Pattern NESTED = Pattern.compile("[\\[{] *+[\\[{]");
  private static final int MIN_FLAT_PAIRS = 4;

  boolean accepts(Group group) {
    Style style = group.style();
    return switch (this) {
      case COLUMNS, WRAPPED_COLUMNS, WRAPPED_WIDE_COLUMNS ->
          style.mayBeAList() && !(style == Style.PARENTHESISED && group.size() == 2);
      case PAIRS ->
          style == Style.COMMA_PAIRS
              || style == Style.LOOSE_PAIRS
              || (style.mayBeAList() && group.size() == 2);
      case FLAT_PAIRS -> style.mayBeAList() && rowsCountUp(group.numbers());
      case MAP -> style == Style.MAP;
      case FACTS -> style == Style.FACT && group.size() == 2;
      case SQUARES -> style == Style.SQUARE;
      case TABLE_ROWS -> true;
    };
  }

  /** Tells whether a group is a number that stands alone, and so no part of a placement. */
  boolean standsAlone(Group group, boolean isFirst, Sample sample) {
    if (group.size() > 1 || group.style() != Style.BARE) {
      return false;
    }
    List<Group> start = sample.groups();
    return this == WRAPPED_COLUMNS
        ? isFirst && start.size() > 1 && start.get(1).size() > 1
        : start.size() != 1 || start.get(0).first() != group.first();
  }

  /** Tells whether the first placement of a text is likely to be in this notation. */
  boolean suits(Gathering first, boolean isWhole) {
    Group group = first.first();
    return switch (this) {
      case WRAPPED_COLUMNS, WRAPPED_WIDE_COLUMNS ->
          first.groups() > 1 && first.isWrappedList(isWhole);
      // Alone, "2 1" is two columns.
      case PAIRS ->
          first.numbers().size() > 2
              || group.style() == Style.PARENTHESISED
              || NESTED.matcher(group.line().data()).lookingAt();
      default -> true;
    };
  }

  Layout layout(Sample sample) {
    return switch (this) {
      case COLUMNS, WRAPPED_COLUMNS, WRAPPED_WIDE_COLUMNS -> Layout.COLUMNS;
      case SQUARES -> Layout.SQUARES;
      case TABLE_ROWS -> Layout.ROW_FIRST;
      case PAIRS, FLAT_PAIRS, MAP, FACTS ->
          COLUMN_FIRST.matcher(sample.title().text()).matches()
              ? Layout.COLUMN_FIRST
              : Layout.ROW_FIRST;
    };
  }

  /** One row may be wrong, so that a damaged text is not taken for a list. */
  private static boolean rowsCountUp(Numbers numbers) {
    int pairs = numbers.size() / 2;
    return numbers.size() % 2 == 0
        && pairs >= MIN_FLAT_PAIRS
        && (countUpFrom(0, numbers) || countUpFrom(1, numbers));
  }

  private static boolean countUpFrom(int base, Numbers numbers) {
    return IntStream.range(0, numbers.size() / 2)
            .filter(row -> numbers.get(2 * row) != row + base)
            .limit(2)
            .count()
        < 2;
  }
}
