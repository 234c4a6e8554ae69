package nqueens.parity.units;

import java.util.ArrayList;
import java.util.List;
import nqueens.parity.lines.Lines;
import nqueens.parity.lines.MomentBound;

/**
 * The lopsided units of a plain board, by the size of the large colour, then by its anchor's rows,
 * then by its anchor's columns.
 *
 * <ul>
 *   <li>On an even board, mirroring swaps the colours. So black is the large one, and counts twice.
 *   <li>On an odd board, mirroring keeps every class. So a set of rows, or of columns, stands for
 *       its mirror image. Black's anchor is its smaller class, on the odd lines, and white's is on
 *       the even rows.
 *   <li>Transposition swaps the rows of black's anchor with its columns. So the columns, as a
 *       number, are never above the rows. It is no help to white, whose classes it swaps.
 * </ul>
 */
final class AnchorLines implements LopsidedSplit {
  private final int size;
  private final Rules rules;

  /** By parity and size, the sets of lines that are counted, ascending. */
  private final int[][][] sets = new int[2][][];

  AnchorLines(int size, Rules rules) {
    this.size = size;
    this.rules = rules;
    for (int parity = 0; parity < 2; parity++) {
      sets[parity] = new int[Lines.count(size, 0) + 1][];
      for (int queens = rules.lopsidedFrom() / 2; queens < sets[parity].length; queens++) {
        sets[parity][queens] = countedSets(parity, queens);
      }
    }
  }

  @Override
  public List<LopsidedFamily> families() {
    List<LopsidedFamily> families = new ArrayList<>();
    int columnParity = size % 2;
    for (int large = rules.lopsidedFrom(); large <= MomentBound.maxQueens(size); large++) {
      // Black has an odd number of queens exactly if N is odd. White always has an even number.
      boolean black = large % 2 == size % 2;
      if (black || size % 2 == 1) {
        int rowParity = black ? columnParity : 0;
        int[] rowSets = sets[rowParity][large / 2];
        int columnSets = sets[columnParity][large / 2].length;
        for (int index = 0; index < rowSets.length; index++) {
          families.add(
              new LopsidedFamily(
                  new Lines(rowParity, rowSets[index]),
                  columnParity,
                  black ? index + 1 : columnSets,
                  rules.termsPerLopsidedUnit()));
        }
      }
    }
    return families;
  }

  @Override
  public List<LopsidedTerm> terms(LopsidedFamily family, int place) {
    Lines rows = family.rows();
    boolean black = rows.parity() == family.columnParity();
    int[] columnSets = sets[family.columnParity()][rows.size()];
    int from = place * family.termsPerUnit();
    List<LopsidedTerm> terms = new ArrayList<>();
    for (int index = from;
        index < Math.min(family.terms(), from + family.termsPerUnit());
        index++) {
      Lines columns = new Lines(family.columnParity(), columnSets[index]);
      int mirrors = size % 2 == 0 ? 2 : images(rows) * images(columns);
      terms.add(
          new LopsidedTerm(
              columns, black && columnSets[index] < rows.mask() ? 2 * mirrors : mirrors));
    }
    return terms;
  }

  private int[] countedSets(int parity, int queens) {
    return Lines.subsets(Lines.count(size, parity), queens)
        .filter(set -> size % 2 == 0 || images(new Lines(parity, set)) > 0)
        .toArray();
  }

  private int images(Lines lines) {
    return Lines.mirrorWeight(lines.mask(), Lines.count(size, lines.parity()));
  }
}
