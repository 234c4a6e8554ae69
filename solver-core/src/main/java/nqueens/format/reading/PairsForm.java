package nqueens.format.reading;

import java.io.IOException;
import java.util.stream.IntStream;

/** Reads the forms that give a row and a column for each queen. */
final class PairsForm {
  private final NumberForm reading;
  private final NumberScanner numbers;
  private final Series series;
  private final Draft.Layout layout;
  private final boolean mayBeColumns;
  private String fact = "";
  private Draft draft;

  PairsForm(NumberForm reading, NumberScanner numbers, Series series) {
    this.reading = reading;
    this.numbers = numbers;
    this.series = series;
    layout = reading.form() == PlacementForm.SQUARES ? Draft.Layout.SQUARES : Draft.Layout.PAIRS;
    draft = new Draft(layout, 0, "");
    mayBeColumns = !series.isNamed() && numbers.piece.text().matches("\\[?\\d++[, ]++\\d++\\W*+");
  }

  /** Returns false to decline. */
  boolean read() throws IOException {
    while (numbers.hasNext()) {
      int before = numbers.gap;
      long line = numbers.line;
      String label = numbers.piece.label();
      String call = numbers.call;
      Line words = numbers.words;
      boolean mayBeAlone = (before & Gaps.LINE) != 0 && !numbers.isInBrackets();
      long row = numbers.take();
      boolean isAlone = mayBeAlone && numbers.gap >= Gaps.LINE;
      if (numbers.isCutHere()) {
        break;
      } else if ((isAlone || startsAnother(before, row)) && !close()) {
        return false;
      } else if (isAlone) {
        series.addLone(line, NumberScanner.checked(row, line));
        continue;
      } else if (draft.queens() == 0) {
        draft = new Draft(layout, line, label);
      } else if ((before & Gaps.PROSE) != 0) {
        series.faultInside(words);
      }
      if (!readPair(row, call, line)) {
        return false;
      }
    }
    draft.isWhole = !numbers.isCutHere();
    // Alone, 2 1 and [2, 1] are two columns.
    boolean isOnly = series.count == 0 && draft.queens() == 1;
    return !(isOnly && mayBeColumns) && close();
  }

  private boolean startsAnother(int gap, long row) {
    return draft.queens() > 0
        && (reading.ends(gap, draft) || (reading.restarts() && row == draft.row(0, 0)));
  }

  /** Takes the column that follows a row. Returns false to decline. */
  private boolean readPair(long row, String call, long line) throws IOException {
    int inside = numbers.gap;
    PlacementForm shown = shownBy(call);
    boolean isFirst = series.count == 0 && draft.queens() == 0;
    fact = isFirst ? call : fact;
    if (inside < Gaps.LINE) {
      draft.addPair(row, numbers.take(), line);
    }
    boolean isMarked = inside == Gaps.SQUARE || (shown == PlacementForm.MAP && !numbers.isJoined());
    if (shown == PlacementForm.FACTS
        && (!call.equalsIgnoreCase(fact) || call.equalsIgnoreCase("block"))) {
      series.fault(line, "facts named %s are not queens. Show only the queens", Line.quote(call));
      return true;
    } else if (inside >= Gaps.LINE || (numbers.gap <= inside && !isMarked)) {
      series.fault(line, "the numbers here are not in pairs of a row and a column");
    } else if (shown != reading.form() && reading.form() != PlacementForm.TABLE) {
      series.fault(line, "%s and %s are mixed. Write all queens alike", reading.form(), shown);
    } else {
      return true;
    }
    return !isFirst;
  }

  private PlacementForm shownBy(String call) {
    if (numbers.gap == Gaps.SQUARE || numbers.isJoined()) {
      return numbers.gap == Gaps.SQUARE ? PlacementForm.SQUARES : PlacementForm.MAP;
    }
    return call.isEmpty() ? PlacementForm.PAIRS : PlacementForm.FACTS;
  }

  /** Ends a placement, and returns false to decline. */
  private boolean close() {
    Draft closed = draft;
    draft = new Draft(layout, 0, "");
    int queens = closed.queens();
    // These are a solver's variables for the squares, or numbers with a decimal comma.
    int most = reading.form() == PlacementForm.MAP ? 1 : 0;
    if (queens > 3 && IntStream.range(0, queens).allMatch(at -> closed.column(at, 0) <= most)) {
      series.doubt(closed.line, "every second number is 0 or 1, so they may not be columns");
    }
    if (queens > 0) {
      series.add(closed);
    }
    return !(reading.restarts() && queens == 1 && series.count == 1);
  }
}
