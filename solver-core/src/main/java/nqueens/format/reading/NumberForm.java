package nqueens.format.reading;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/**
 * A form that is only numbers, and where its placements end.
 *
 * @param within the strongest gap inside a placement
 * @param restarts whether a placement also ends where its first row comes again
 */
record NumberForm(PlacementForm form, Gaps gaps, int within, boolean restarts) {
  /** Returns the ways to read a text. Of two that give the same result, the first is used. */
  static List<NumberForm> all(Gaps gaps) {
    List<NumberForm> all = new ArrayList<>();
    boolean hasSquares = gaps.ranked().contains(Gaps.SQUARE) || gaps.usual() == Gaps.SQUARE;
    for (PlacementForm form : PlacementForm.values()) {
      for (int gap : gaps.ranked()) {
        if (mayHold(form, gap) && (form.isPaired() || !hasSquares)) {
          all.add(new NumberForm(form, gaps, gap, false));
        }
      }
      if (form.isPaired()) {
        all.add(new NumberForm(form, gaps, gaps.ranked().last(), true));
      }
    }
    return all;
  }

  private static boolean mayHold(PlacementForm form, int gap) {
    return switch (form) {
      case LIST, NUMBERED_LIST -> gap < Gaps.LINE;
      case WRAPPED_LIST -> gap >= Gaps.LINE && gap < Gaps.BRACKET;
      case SIZE_FIRST -> gap < Gaps.BRACKET;
      case DIGITS -> gap == 0;
      default -> form.isPaired();
    };
  }

  /** Reads lines into a series, and returns false to decline them. */
  boolean read(Line.Source lines, boolean isCut, Series series) throws IOException {
    NumberScanner numbers = new NumberScanner(lines, isCut, gaps.usual());
    if (form.isPaired()) {
      return new PairsForm(this, numbers, series).read();
    }
    boolean hasDigits = form == PlacementForm.DIGITS;
    return hasDigits ? readDigits(numbers, series) : new ListForm(this, numbers, series).read();
  }

  boolean hasPrefix() {
    return form == PlacementForm.NUMBERED_LIST || form == PlacementForm.SIZE_FIRST;
  }

  /** A gap that the sample lacked may be a stray line, so it ends only a complete placement. */
  boolean ends(int gap, Draft draft) {
    return gap > within
        && (draft.span() <= draft.queens() || gap == Gaps.END || within < gaps.ranked().last());
  }

  private static boolean readDigits(NumberScanner numbers, Series series) throws IOException {
    for (; numbers.hasNext(); numbers.take()) {
      String digits = numbers.token();
      if (!digits.matches("\\d{1,10}")) {
        return false;
      } else if (digits.length() < 4) {
        series.addLone(numbers.line, Integer.parseInt(digits));
      } else {
        Draft draft = new Draft(Draft.Layout.COLUMNS, numbers.line, numbers.piece.label());
        digits.chars().forEach(digit -> draft.add(digit - '0', draft.line));
        series.add(draft);
      }
    }
    return true;
  }
}
