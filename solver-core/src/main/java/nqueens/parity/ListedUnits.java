package nqueens.parity;

import java.util.List;
import nqueens.parity.lines.Lines;
import nqueens.parity.lines.RowGrid;
import nqueens.parity.units.Family;
import nqueens.parity.units.LopsidedFamily;
import nqueens.parity.units.LopsidedSplit;
import nqueens.parity.units.LopsidedTerm;
import nqueens.parity.units.Split;
import nqueens.parity.units.Term;
import nqueens.parity.units.UnitNumbering;

/** Numbers a given list of units of one family, which belong to no plan version. */
final class ListedUnits {
  private ListedUnits() {}

  static UnitNumbering balanced(int anchor, RowGrid grid, List<List<Term>> units) {
    int terms = units.stream().mapToInt(List::size).sum();
    Family family =
        new Family(anchor, units.size(), terms, grid.sets(0).length, grid.sets(1).length);
    return new UnitNumbering(new Balanced(List.of(family), grid, units), 1);
  }

  /** Makes a unit of each set of columns, with one term of weight 1. */
  static UnitNumbering lopsided(Lines rows, List<Lines> columns) {
    int[] none = {};
    LopsidedFamily family = new LopsidedFamily(rows, columns.get(0).parity(), columns.size(), 1);
    return new UnitNumbering(
        new Balanced(List.of(), new RowGrid(none, none, none, 0), List.of()),
        new Lopsided(List.of(family), columns),
        1);
  }

  private record Balanced(List<Family> families, RowGrid grid, List<List<Term>> listed)
      implements Split {
    @Override
    public RowGrid rows(Family family) {
      return grid;
    }

    @Override
    public List<List<Term>> units(Family family) {
      return listed;
    }
  }

  private record Lopsided(List<LopsidedFamily> families, List<Lines> columns)
      implements LopsidedSplit {
    @Override
    public List<LopsidedTerm> terms(LopsidedFamily family, int place) {
      return List.of(new LopsidedTerm(columns.get(place), 1));
    }
  }
}
