package nqueens.parity.counter;

import java.util.Arrays;
import nqueens.parity.lines.LargeAnchor;
import nqueens.parity.lines.Lines;
import nqueens.search.Cancellation;

/**
 * Joins each anchor's shades as soon as they are listed, and reads the cells where they were
 * counted. It has the least to prepare, so it suits anchors with few partners.
 */
final class SumByAnchor extends PartnerSum {
  private final SmallColour smallColour;
  private final ShadeJoin join;
  private final ShadePair shades;
  private final ShadePair twin;
  private final LineCells cells;

  SumByAnchor(Workbench bench, LargeAnchor anchor, SmallColour smallColour) {
    int size = bench.board().size();
    this.smallColour = smallColour;
    this.join = bench.shadeJoin();
    this.shades = new ShadePair(size, anchor, false, ShadeJoin.lines(size), null);
    this.twin = new ShadePair(size, anchor, true, ShadeJoin.lines(size), null);
    int[] rowOffsets = new int[1 + ShadeJoin.lines(size, Lines.all(size, 0))];
    Arrays.fill(rowOffsets, LineCells.NO_CELL);
    int[] columnOffsets = rowOffsets.clone();
    for (int row = 0; row < smallColour.rowSets.length; row++) {
      rowOffsets[ShadeJoin.lines(size, smallColour.rowSets[row])] = smallColour.placeOfRows(row);
    }
    Lines.subsets(Lines.count(size, 1 - anchor.columnParity()), shades.queens)
        .forEach(
            set -> columnOffsets[ShadeJoin.lines(size, set)] = smallColour.placeOfColumns(set));
    this.cells = new LineCells(rowOffsets, columnOffsets);
  }

  @Override
  void begin() {
    cells.values = smallColour.cells;
  }

  @Override
  long sum(long[] anchors, Cancellation cancellation) {
    long sum = 0;
    for (long anchor : anchors) {
      cancellation.check();
      long part = sum(shades, anchor);
      if (checksNext()) {
        requireEqual(part, sum(twin, anchor));
      }
      sum += part;
    }
    return sum;
  }

  private long sum(ShadePair pair, long anchor) {
    return pair.list(anchor) ? join.sum(pair.first, pair.second, pair.queens, cells) : 0;
  }
}
