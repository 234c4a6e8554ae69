package nqueens.parity.units;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import nqueens.parity.lines.LargeAnchor;
import nqueens.parity.lines.Lines;
import nqueens.parity.lines.LopsidedTerm;
import nqueens.parity.lines.MomentBound;

/**
 * The lopsided units of the second plan.
 *
 * <ul>
 *   <li>On an even board the large colour is white, and counts twice. Its anchor has odd rows and
 *       even columns. Reflection in the other diagonal swaps those rows with the mirrored columns,
 *       which as a number are therefore never below the rows.
 *   <li>On an odd board the greater of a set of lines and its mirror image stands for both. Black's
 *       anchor is on the odd lines, and its columns are never below its rows. White's has odd rows.
 * </ul>
 */
final class MirroredAnchors {
  private static final int ROW_PARITY = 1;

  private MirroredAnchors() {}

  /** Lets the greater of a set and its mirror image stand for both: returns 2, 1 or 0. */
  static int mirrors(int set, int width) {
    return 1 + Integer.signum(set - Lines.reverse(set, width));
  }

  static List<LopsidedFamily> families(int size, Rules rules) {
    List<LopsidedFamily> families = new ArrayList<>();
    for (int large = rules.lopsidedFrom(); large <= MomentBound.maxQueens(size); large++) {
      // Only black, and only on an odd board, can have an odd number of queens.
      if (large % 2 <= size % 2) {
        int columnParity = large % 2;
        int[] rowSets = countedSets(size, ROW_PARITY, large / 2);
        int[] columnSets = countedSets(size, columnParity, large / 2);
        for (int index = 0; index < rowSets.length; index++) {
          int rows = rowSets[index];
          LargeAnchor anchor = new LargeAnchor(new Lines(ROW_PARITY, rows), columnParity, false);
          int terms = isReflected(size, columnParity) ? index + 1 : columnSets.length;
          IntFunction<LopsidedTerm> term = at -> term(size, rows, columnParity, columnSets[at]);
          families.add(new LopsidedFamily(anchor, terms, rules.lopsidedTerms(anchor, size), term));
        }
      }
    }
    return families;
  }

  /** Returns the sets of lines that are counted, descending. */
  private static int[] countedSets(int size, int parity, int queens) {
    int width = Lines.count(size, parity);
    IntStream counted =
        Lines.subsets(width, queens).filter(set -> size % 2 == 0 || mirrors(set, width) > 0);
    return new RankedSets(counted, set -> set).atLeast(0);
  }

  private static LopsidedTerm term(int size, int rows, int columnParity, int set) {
    int width = Lines.count(size, columnParity);
    int reflections = isReflected(size, columnParity) && set > rows ? 2 : 1;
    if (size % 2 == 0) {
      return new LopsidedTerm(new Lines(columnParity, Lines.reverse(set, width)), 2 * reflections);
    }
    int mirrors = mirrors(rows, Lines.count(size, ROW_PARITY)) * mirrors(set, width);
    return new LopsidedTerm(new Lines(columnParity, set), mirrors * reflections);
  }

  /** Tells whether a reflection in a diagonal keeps the anchor's class. */
  private static boolean isReflected(int size, int columnParity) {
    return size % 2 == 0 || columnParity == ROW_PARITY;
  }
}
