package nqueens.parity.counter;

import java.util.Arrays;
import nqueens.parity.lines.LargeAnchor;
import nqueens.parity.lines.Lines;
import nqueens.parity.placement.Diagonals;
import nqueens.parity.placement.Shade;
import nqueens.search.Cancellation;
import nqueens.support.SelfCheckException;
import org.jspecify.annotations.Nullable;

/**
 * The small colour's matrix in a lopsided term. It has a cell for each choice of rows and columns
 * of the large colour's partner.
 *
 * <p>One of its classes has the rows that the large anchor leaves, and any columns. The other has
 * the columns that it leaves, and any rows. So this is the usual join, with column sets in place of
 * the first class's row sets.
 *
 * <p>Check: some column sets are listed twice. Their copies land in other lanes and tiles.
 */
final class SmallColour {
  /** One column set in so many has a copy. */
  private static final int COPY_PERIOD = 31;

  private final int size;

  private final PairCounter pairs;
  private final Rectangle rectangle;
  private final int freeColumnParity;
  private final int[] rowOffsets = new int[1 << Character.SIZE];
  private final int[] columnOffsets = new int[1 << Character.SIZE];

  /** The column sets without their copies, which follow them in the rectangle. */
  private final int originals;

  private short[] cells = new short[0];
  private @Nullable AnchorPiece tiles;
  private @Nullable Lines tiledRows;

  /** Serves all anchors that have the class and the size of this one. */
  SmallColour(int size, LargeAnchor anchor, PairCounter pairs) {
    this.size = size;

    this.pairs = pairs;
    this.freeColumnParity = 1 - anchor.columnParity();
    int freeRowParity = 1 - anchor.rows().parity();
    int[] columnSets = setsLeft(freeColumnParity, anchor.partnerQueens(size));
    int[] rowSets = setsLeft(freeRowParity, anchor.partnerQueens(size));
    originals = columnSets.length;
    int[] listed = Arrays.copyOf(columnSets, originals + (originals - 1) / COPY_PERIOD + 1);
    for (int copy = originals; copy < listed.length; copy++) {
      listed[copy] = columnSets[originalOf(copy)];
    }
    rectangle = new Rectangle(0, 1 - freeRowParity, listed, rowSets, Aligned.SHORT_START);
    Arrays.fill(rowOffsets, LineCells.NO_CELL);
    Arrays.fill(columnOffsets, LineCells.NO_CELL);
    for (int index = 0; index < rowSets.length; index++) {
      rowOffsets[linesOfPartner(freeRowParity, rowSets[index])] = rectangle.cell(0, index);
    }
    for (int index = 0; index < columnSets.length; index++) {
      columnOffsets[linesOfPartner(freeColumnParity, columnSets[index])] =
          rectangle.cell(index, 0) - rectangle.cell(0, 0);
    }
    pairs.store.clear();
  }

  /**
   * Lists the sets of lines that a partner can leave. Partners mostly leave the middle, so sets are
   * sorted by their distance from it, which keeps the cells that are read most in the same place.
   */
  private int[] setsLeft(int parity, int partnerQueens) {
    int lines = Lines.count(size, parity);
    return Lines.subsets(lines, lines - partnerQueens)
        .mapToLong(set -> (long) distanceFromMiddle(set, lines) << Integer.SIZE | set)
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

  private int linesOfPartner(int parity, int setLeft) {
    return Shade.lines(size, setLeft ^ Lines.all(size, parity));
  }

  /** Counts the matrix beside a large anchor. It is valid until the next call. */
  LineCells beside(Lines anchorRows, Lines anchorColumns, Cancellation cancellation) {
    Lines rows = anchorRows.complement(size);
    Lines columns = anchorColumns.complement(size);
    AnchorPiece piece = tiles;
    if (piece == null || tiledRows == null || tiledRows.mask() != rows.mask()) {
      piece = pairs.store.transposedAnchors(rectangle, rows, freeColumnParity, cancellation);
      tiles = piece;
      tiledRows = rows;
    }
    int rowsApart = 1 - rectangle.anchorParity - rows.first();
    Diagonals diagonals = Diagonals.apart(rowsApart, columns.first() - freeColumnParity);
    cells = pairs.count(rectangle, piece, columns, diagonals, cancellation);
    return new LineCells(cells, rowOffsets, columnOffsets);
  }

  /** Throws unless the cells of each copied column set equal those of the original. */
  void check() {
    for (int strip = 0; strip < rectangle.partnerSets.length; strip += Cells.STRIP) {
      for (int copy = originals; copy < rectangle.anchorSets.length; copy++) {
        int one = rectangle.cell(copy, strip);
        int other = rectangle.cell(originalOf(copy), strip);
        if (!Arrays.equals(cells, one, one + Cells.STRIP, cells, other, other + Cells.STRIP)) {
          throw new SelfCheckException("two cells of a small colour that must be equal differ");
        }
      }
    }
  }

  private int originalOf(int copy) {
    return (copy - originals) * COPY_PERIOD;
  }
}
