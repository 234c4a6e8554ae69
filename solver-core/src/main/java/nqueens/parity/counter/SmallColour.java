package nqueens.parity.counter;

import java.util.Arrays;
import java.util.stream.IntStream;
import nqueens.parity.lines.LargeAnchor;
import nqueens.parity.lines.Lines;
import nqueens.parity.placement.Diagonals;
import nqueens.search.Cancellation;
import nqueens.support.SelfCheckException;
import org.jspecify.annotations.Nullable;

/**
 * The small colour's matrix in a lopsided term. It has a cell for each choice of rows and columns
 * of the large colour's partner that counts.
 *
 * <p>One of its classes has the rows that the large anchor leaves, and any columns. The other has
 * the columns that it leaves, and any rows. So this is the usual join, with column sets in place of
 * the first class's row sets.
 *
 * <p>Check: some column sets are listed twice. Their copies land in other lanes and tiles.
 */
final class SmallColour {
  /** One column set in so many has a copy. */
  static final int COPY_PERIOD = 31;

  /** The partner's row sets. */
  final int[] rowSets;

  /** The last term's cells times their weights, with no sign. */
  short[] cells = new short[0];

  private final int size;
  private final LargeAnchor anchor;
  private final PairCounter pairs;
  private final Rectangle rectangle;

  /** The partner's column sets: those that count, then the copies, then one for all the others. */
  private final int[] columnSets;

  private final int[] weights;
  private final int originals;

  /** By set of columns, its index among those. */
  private final int[] indexes;

  private @Nullable AnchorPiece tiles;

  /** Serves the terms with this anchor's rows. */
  SmallColour(int size, LargeAnchor anchor, PairCounter pairs) {
    this.size = size;
    this.anchor = anchor;
    this.pairs = pairs;
    int rows = Lines.count(size, 1 - anchor.rows().parity());
    int columns = Lines.count(size, 1 - anchor.columnParity());
    rowSets = outermostFirst(Lines.subsets(rows, anchor.partnerQueens(size)), rows);
    int[] counted = outermostFirst(Arrays.stream(anchor.partnerColumns(size)), columns);
    originals = counted.length;
    columnSets = Arrays.copyOf(counted, originals + (originals - 1) / COPY_PERIOD + 2);
    for (int copy = originals; copy < columnSets.length; copy++) {
      columnSets[copy] = counted[(copy - originals) * COPY_PERIOD % originals];
    }
    weights = Arrays.stream(columnSets).map(set -> anchor.weight(set, size)).toArray();
    weights[weights.length - 1] = 0;
    indexes = new int[1 << columns];
    Arrays.fill(indexes, weights.length - 1);
    for (int index = 0; index < originals; index++) {
      indexes[counted[index]] = index;
    }
    rectangle =
        new Rectangle(
            0,
            anchor.rows().parity(),
            setsLeft(columnSets, columns),
            setsLeft(rowSets, rows),
            Aligned.SHORT_START);
  }

  /** Partners mostly take the outer lines, so this keeps the cells that are read most together. */
  private static int[] outermostFirst(IntStream sets, int lines) {
    return sets.mapToLong(set -> (long) -distanceFromMiddle(set, lines) << Integer.SIZE | set)
        .sorted()
        .mapToInt(key -> (int) key)
        .toArray();
  }

  private static int distanceFromMiddle(int set, int lines) {
    int sum = 0;
    for (int rest = set; rest != 0; rest &= rest - 1) {
      int offset = 2 * Integer.numberOfTrailingZeros(rest) + 1 - lines;
      sum += offset * offset;
    }
    return sum;
  }

  private static int[] setsLeft(int[] sets, int lines) {
    return Arrays.stream(sets).map(set -> set ^ ((1 << lines) - 1)).toArray();
  }

  /** Returns what one of the {@link #rowSets}, by its index, adds to a cell's place. */
  int placeOfRows(int index) {
    return rectangle.cell(0, index);
  }

  /** Returns what a set of the partner's columns adds. */
  int placeOfColumns(int set) {
    return indexes[set] * Cells.STRIP;
  }

  /** Counts the cells beside an anchor on these columns. */
  void count(Lines anchorColumns, Cancellation cancellation) {
    Lines rows = anchor.rows().complement(size);
    Lines columns = anchorColumns.complement(size);
    int columnParity = 1 - anchor.columnParity();
    if (tiles == null) {
      tiles = pairs.store.transposedAnchors(rectangle, rows, columnParity, cancellation);
    }
    int rowsApart = 1 - rectangle.anchorParity - rows.first();
    Diagonals diagonals = Diagonals.apart(rowsApart, columns.first() - columnParity);
    cells = pairs.count(rectangle, tiles, columns, diagonals, cancellation);
    for (int strip = 0; anchor.ranked() && strip < rowSets.length; strip += Cells.STRIP) {
      weigh(rectangle.cell(0, strip));
    }
  }

  private void weigh(int strip) {
    for (int cell = 0; cell < weights.length * Cells.STRIP; cell++) {
      cells[strip + cell] = (short) (cells[strip + cell] * weights[cell / Cells.STRIP]);
    }
  }

  /** Throws unless the cells of each copied column set equal those of the original. */
  void check() {
    for (int strip = 0; strip < rowSets.length; strip += Cells.STRIP) {
      for (int copy = originals; copy < columnSets.length - 1; copy++) {
        int one = rectangle.cell(copy, strip);
        int other = rectangle.cell(indexes[columnSets[copy]], strip);
        requireEqual(
            Arrays.equals(cells, one, one + Cells.STRIP, cells, other, other + Cells.STRIP));
      }
    }
  }

  static void requireEqual(boolean equal) {
    if (!equal) {
      throw new SelfCheckException("two cells of a small colour that must be equal differ");
    }
  }
}
