package nqueens.format.reading;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import nqueens.board.Arrangement;
import nqueens.board.Placement;
import nqueens.board.Square;

/** Works out whether numbers count from 0 or from 1, and turns drafts into queens. */
final class Numbering {
  private final Hints hints;
  private int base = -1;

  /** The line that shows the base to be 0, if the numbers decide. */
  private long zeroLine;

  private int unclearSize;

  Numbering(Hints hints) {
    this.hints = hints;
  }

  /** Takes the base from the first drafts that are whole, if there are any. */
  void learn(List<Draft> first) {
    List<Draft> whole = first.stream().filter(draft -> draft.isWhole).toList();
    if (first.get(0).layout == Draft.Layout.SQUARES || hints.base().isPresent()) {
      base = first.get(0).layout == Draft.Layout.SQUARES ? 1 : hints.base().getAsInt();
    } else if (!whole.isEmpty()) {
      whole.forEach(draft -> zeroLine = zeroLine > 0 ? zeroLine : draft.zeroLine);
      base = zeroLine > 0 ? 0 : 1;
      boolean isUnclear = base == 1 && whole.stream().allMatch(one -> one.span() < one.size(hints));
      unclearSize = isUnclear ? whole.get(0).size(hints) : 0;
    }
  }

  /** Returns a remark if the numbers fit either base. */
  List<String> notes() {
    String note =
        "neither 0 nor %s occurs, so the numbers could count from 0 or from 1. They are read from 1;"
            + " base 0 reads them from 0. The fitness is the same either way";
    return unclearSize == 0 ? List.of() : List.of(note.formatted(unclearSize));
  }

  /** Refuses a draft with a number that is off the board. */
  void check(Draft draft) {
    int size = draft.size(hints);
    boolean tooLarge = draft.largest - base >= size;
    if (zeroLine > 0 && draft.largest == size) {
      String cause =
          "with %1$s queens, numbers run from 0 to %2$s or from 1 to %1$s, but here is %1$s and on line %3$s is 0";
      throw Line.error(draft.largestLine, cause, size, size - 1, zeroLine);
    } else if (tooLarge || (draft.zeroLine > 0 && base == 1)) {
      String cause = "%s is off the board. With %s queens, numbers run from %s to %s";
      long line = tooLarge ? draft.largestLine : draft.zeroLine;
      throw Line.error(line, cause, tooLarge ? draft.largest : 0, size, base, size - 1 + base);
    }
  }

  Arrangement queens(Draft draft) {
    if (base < 0) {
      learn(List.of(draft));
    }
    check(draft);
    int size = draft.size(hints);
    if (draft.queens() != size) {
      return loose(draft, size);
    }
    int[] columns = new int[size];
    Arrays.fill(columns, -1);
    for (int queen = 0; queen < size; queen++) {
      int row = draft.row(queen, base);
      if (columns[row] >= 0) {
        return loose(draft, size);
      }
      columns[row] = draft.column(queen, base);
    }
    return Arrangement.of(Placement.owning(columns));
  }

  private Arrangement loose(Draft draft, int size) {
    Set<Square> squares = new HashSet<>();
    for (int queen = 0; queen < draft.queens(); queen++) {
      if (!squares.add(new Square(draft.row(queen, base), draft.column(queen, base)))) {
        String cause = "(%s,%s) is given twice from here on, so the number of queens is unclear";
        throw Line.error(draft.line, cause, draft.row(queen, 0), draft.column(queen, 0));
      }
    }
    return Arrangement.of(size, squares);
  }
}
