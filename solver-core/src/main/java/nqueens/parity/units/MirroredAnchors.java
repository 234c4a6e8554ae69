package nqueens.parity.units;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import nqueens.parity.lines.Lines;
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
final class MirroredAnchors implements LopsidedSplit {
  private static final int ROW_PARITY = 1;

  private final int size;
  private final Rules rules;

  /** By parity and size, the sets of lines that are counted, descending. */
  private final int[][][] sets = new int[2][][];

  MirroredAnchors(int size, Rules rules) {
    this.size = size;
    this.rules = rules;
    for (int parity = 0; parity < 2; parity++) {
      int width = Lines.count(size, parity);
      sets[parity] = new int[size / 2 + 1][];
      for (int queens = rules.lopsidedFrom() / 2; queens < sets[parity].length; queens++) {
        IntStream counted =
            Lines.subsets(width, queens).filter(set -> size % 2 == 0 || mirrors(set, width) > 0);
        sets[parity][queens] = new RankedSets(counted, set -> set).atLeast(0);
      }
    }
  }

  /** Lets the greater of a set and its mirror image stand for both: returns 2, 1 or 0. */
  static int mirrors(int set, int width) {
    return 1 + Integer.signum(set - Lines.reverse(set, width));
  }

  @Override
  public List<LopsidedFamily> families() {
    List<LopsidedFamily> families = new ArrayList<>();
    for (int large = rules.lopsidedFrom(); large <= MomentBound.maxQueens(size); large++) {
      // Only black, and only on an odd board, can have an odd number of queens.
      if (large % 2 <= size % 2) {
        int columnParity = large % 2;
        int[] rowSets = sets[ROW_PARITY][large / 2];
        for (int index = 0; index < rowSets.length; index++) {
          int terms = isReflected(columnParity) ? index + 1 : sets[columnParity][large / 2].length;
          Lines rows = new Lines(ROW_PARITY, rowSets[index]);
          families.add(new LopsidedFamily(rows, columnParity, terms, rules.termsPerLopsidedUnit()));
        }
      }
    }
    return families;
  }

  @Override
  public List<LopsidedTerm> terms(LopsidedFamily family, int place) {
    int from = place * family.termsPerUnit();
    int to = Math.min(family.terms(), from + family.termsPerUnit());
    return Arrays.stream(sets[family.columnParity()][family.rows().size()], from, to)
        .mapToObj(set -> term(family.rows().mask(), family.columnParity(), set))
        .toList();
  }

  private LopsidedTerm term(int rows, int columnParity, int set) {
    int width = Lines.count(size, columnParity);
    int reflections = isReflected(columnParity) && set > rows ? 2 : 1;
    if (size % 2 == 0) {
      return new LopsidedTerm(new Lines(columnParity, Lines.reverse(set, width)), 2 * reflections);
    }
    int mirrors = mirrors(rows, Lines.count(size, ROW_PARITY)) * mirrors(set, width);
    return new LopsidedTerm(new Lines(columnParity, set), mirrors * reflections);
  }

  /** Tells whether a reflection in a diagonal keeps the anchor's class. */
  private boolean isReflected(int columnParity) {
    return size % 2 == 0 || columnParity == ROW_PARITY;
  }
}
