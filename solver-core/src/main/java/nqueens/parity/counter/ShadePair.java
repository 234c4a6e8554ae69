package nqueens.parity.counter;

import java.util.Arrays;
import java.util.function.IntBinaryOperator;
import nqueens.parity.lines.LargeAnchor;
import nqueens.parity.placement.Diagonals;
import nqueens.parity.placement.Shade;
import org.jspecify.annotations.Nullable;

/** The two shades of a large colour's partner, on the columns where it can count. */
final class ShadePair {
  /** The queens of a whole partner. */
  final int queens;

  final Shade first;
  final Shade second;

  /** A twin lists the same placements in another order, by their differences. */
  final boolean twin;

  /**
   * Makes the shades beside the anchors with these rows.
   *
   * @param lines gives the mask of lines for a set of rows and a set of columns
   * @param index gives their index, if the placements are to have codes
   */
  ShadePair(
      int size,
      LargeAnchor anchor,
      boolean twin,
      IntBinaryOperator lines,
      @Nullable IntBinaryOperator index) {
    this.queens = anchor.partnerQueens(size);
    this.first = new Shade(queens, index != null);
    this.second = new Shade(queens, index != null);
    this.twin = twin;
    int open = Arrays.stream(anchor.partnerColumns(size)).reduce(0, (one, other) -> one | other);
    for (; open != 0; open &= open - 1) {
      int column = 2 * Integer.numberOfTrailingZeros(open) + 1 - anchor.columnParity();
      for (int row = 1 - anchor.rows().parity(); row < size; row += 2) {
        int sum = (row + column) / 2;
        int difference = (row - column + size - 1) / 2;
        (sum % 2 == 0 ? first : second)
            .addSquare(
                twin ? difference : sum,
                twin ? sum : difference,
                lines.applyAsInt(1 << (row / 2), open & -open),
                index == null ? 0 : index.applyAsInt(1 << (row / 2), open & -open));
      }
    }
  }

  /**
   * Lists the placements that avoid an anchor, and tells whether any two have enough queens. Its
   * diagonals are numbered as by {@link Diagonals#onBoard}.
   */
  boolean list(long diagonals) {
    long taken = twin ? Long.rotateLeft(diagonals, Integer.SIZE) : diagonals;
    int secondBound = second.strikeOut(taken);
    if (first.strikeOut(taken) + secondBound < queens) {
      return false;
    }
    int firstMost = first.list(queens - secondBound);
    return firstMost + second.list(queens - firstMost) >= queens;
  }
}
