package nqueens.format.reading.placement;

import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import nqueens.board.Arrangement;
import nqueens.board.Placement;
import nqueens.board.Square;
import nqueens.format.reading.Numbers;
import nqueens.format.reading.TextInput;
import nqueens.format.reading.placement.Draft.Layout;
import nqueens.support.BadInputException;

/** Works out whether numbers count from 0 or from 1, and turns drafts into queens. */
final class Numbering {
  private final Hints hints;
  private final int base;
  private final int unclearSize;

  /** Takes the base from the first drafts, which are whole and of one size. */
  Numbering(Hints hints, List<Draft> first) {
    this.hints = hints;
    int size = first.get(0).size(hints);
    List<Numbers> all = first.stream().map(Draft::numbers).toList();
    Numbers largest = all.stream().max(Comparator.comparingInt(Numbers::largest)).orElseThrow();
    long zeroLine =
        all.stream().mapToLong(Numbers::zeroLine).filter(line -> line > 0).findFirst().orElse(0);
    boolean isFixed = first.get(0).layout() == Layout.SQUARES;
    boolean isOpen = !isFixed && hints.base().isEmpty();
    if (isOpen && zeroLine > 0 && largest.largest() == size) {
      throw TextInput.error(
          largest.largestLine(),
          "with %1$s queens, numbers run from 0 to %2$s or from 1 to %1$s, but here is %1$s and on line %3$s is 0"
              .formatted(size, size - 1, zeroLine));
    }
    base = isFixed ? 1 : hints.base().orElse(zeroLine > 0 ? 0 : 1);
    unclearSize = isOpen && zeroLine == 0 && largest.largest() < size ? size : 0;
  }

  /** Returns a remark if the numbers fit either base. */
  List<String> notes() {
    return unclearSize == 0
        ? List.of()
        : List.of(
            ("neither 0 nor %s occurs, so the numbers could count from 0 or from 1. They are read"
                    + " from 1; base 0 reads them from 0. The fitness is the same either way")
                .formatted(unclearSize));
  }

  /** Refuses a draft with a number that is off the board. */
  void check(Draft draft) {
    Numbers numbers = draft.numbers();
    int size = draft.size(hints);
    boolean tooLarge = numbers.largest() - base >= size;
    if (tooLarge || (numbers.zeroLine() > 0 && base == 1)) {
      throw TextInput.error(
          tooLarge ? numbers.largestLine() : numbers.zeroLine(),
          "%s is off the board. With %s queens, numbers run from %s to %s"
              .formatted(tooLarge ? numbers.largest() : 0, size, base, size - 1 + base));
    }
  }

  Arrangement arrangement(Draft draft) {
    check(draft);
    int size = draft.size(hints);
    if (draft.queens() != size) {
      return Arrangement.of(size, squares(draft));
    }
    if (draft.layout() == Layout.COLUMNS) {
      return Arrangement.of(Placement.owning(draft.numbers().toArrayLess(base)));
    }
    int[] columns = new int[size];
    Arrays.fill(columns, -1);
    for (int queen = 0; queen < size; queen++) {
      int row = draft.row(queen, base);
      if (columns[row] >= 0) {
        return Arrangement.of(size, squares(draft));
      }
      columns[row] = draft.column(queen, base);
    }
    return Arrangement.of(Placement.owning(columns));
  }

  private Set<Square> squares(Draft draft) {
    Set<Square> squares = new HashSet<>();
    for (int queen = 0; queen < draft.queens(); queen++) {
      if (!squares.add(new Square(draft.row(queen, base), draft.column(queen, base)))) {
        throw new BadInputException(
            "line %s: in the placement that starts here the square (%s,%s) is given twice, so the"
                + " number of queens is unclear",
            draft.line().number(), draft.row(queen, 0), draft.column(queen, 0));
      }
    }
    return squares;
  }
}
