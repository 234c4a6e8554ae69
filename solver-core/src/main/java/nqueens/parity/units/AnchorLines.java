package nqueens.parity.units;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import nqueens.parity.lines.LargeAnchor;
import nqueens.parity.lines.Lines;
import nqueens.parity.lines.LopsidedTerm;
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
 *       number, are never above the rows. White's classes it swaps, so there the partner's columns
 *       are ranked against the anchor's rows, if the rules say so.
 * </ul>
 */
final class AnchorLines {
  private AnchorLines() {}

  static List<LopsidedFamily> families(int size, Rules rules) {
    List<LopsidedFamily> families = new ArrayList<>();
    int columnParity = size % 2;
    for (int large = rules.lopsidedFrom(); large <= MomentBound.maxQueens(size); large++) {
      // Black has an odd number of queens exactly if N is odd. White always has an even number.
      boolean black = large % 2 == size % 2;
      if (black || size % 2 == 1) {
        int rowParity = black ? columnParity : 0;
        int[] rowSets = countedSets(size, rowParity, large / 2);
        int[] columnSets = countedSets(size, columnParity, large / 2);
        for (int index = 0; index < rowSets.length; index++) {
          LargeAnchor anchor =
              new LargeAnchor(
                  new Lines(rowParity, rowSets[index]), columnParity, !black && rules.ranksWhite());
          int terms = black ? index + 1 : columnSets.length;
          IntFunction<LopsidedTerm> term = at -> term(size, anchor, columnSets[at]);
          families.add(new LopsidedFamily(anchor, terms, rules.lopsidedTerms(anchor, size), term));
        }
      }
    }
    return families;
  }

  private static LopsidedTerm term(int size, LargeAnchor anchor, int set) {
    Lines columns = new Lines(anchor.columnParity(), set);
    int mirrors = size % 2 == 0 ? 2 : images(size, anchor.rows()) * images(size, columns);
    return new LopsidedTerm(
        columns, anchor.isBlack() && set < anchor.rows().mask() ? 2 * mirrors : mirrors);
  }

  /** Returns the sets of lines that are counted, ascending. */
  private static int[] countedSets(int size, int parity, int queens) {
    return Lines.subsets(Lines.count(size, parity), queens)
        .filter(set -> size % 2 == 0 || images(size, new Lines(parity, set)) > 0)
        .toArray();
  }

  private static int images(int size, Lines lines) {
    return Lines.mirrorWeight(lines.mask(), Lines.count(size, lines.parity()));
  }
}
