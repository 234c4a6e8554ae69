package nqueens.internal.parity.kernel;

import java.util.List;
import java.util.function.IntPredicate;
import nqueens.internal.parity.lines.Columns;
import nqueens.internal.parity.lines.Lines;
import nqueens.internal.parity.placement.Diagonals;
import nqueens.search.Cancellation;

/**
 * Joins a piece of anchors with a piece of partners, on one thread. Nearly all of a count's time is
 * spent here.
 *
 * <pre>{@code
 * cell(s, t) += the pairs of an anchor on row set s and a partner on row set t
 *               that share no diagonal
 * }</pre>
 *
 * <p>Cost: for each tile, one sieve of the partners, one fill of the tables, and one probe for each
 * partner that survives. A probe tests all the tile's anchors at once.
 *
 * <p>Invariant: every anchor is in exactly one tile, and the sieve drops a partner only if it
 * shares a diagonal with every anchor of the tile. So no choice of tiles or of kernel changes a
 * cell.
 */
public final class PieceJoin {
  private final Kernel kernel;
  private final PairTables tables;
  private final Survivors survivors = new Survivors();

  /** The survivors among the partners that were copied out for a {@link TileGroup}. */
  private final Survivors narrowed = new Survivors();

  private Diagonals diagonals = new Diagonals(0, 0);

  public PieceJoin(KernelChoice choice, Aligned arrays) {
    this.kernel = choice.kernel();
    this.tables = new PairTables(kernel, arrays);
  }

  /** Starts on a colour's columns, with anchors on the rows of the given parity. */
  public void begin(int boardSize, Columns columns, int anchorRowParity) {
    diagonals = Diagonals.between(columns, anchorRowParity);
    tables.begin(columns.partner(), Lines.count(boardSize, 1 - anchorRowParity), diagonals);
  }

  /**
   * Adds to the cells the pairs whose partner is on a wanted one of the first {@code rowSets} row
   * sets of its piece.
   *
   * @throws ArithmeticException if a cell outgrows a {@code short}
   */
  public void count(
      AnchorPiece anchors,
      PartnerPiece partners,
      int rowSets,
      IntPredicate wanted,
      Cells target,
      Cancellation cancellation) {
    survivors.begin(partners, rowSets, diagonals);
    for (int rowSet = 0; rowSet < rowSets; rowSet++) {
      if (wanted.test(rowSet)) {
        survivors.admit(rowSet);
      }
    }
    for (TileGroup group : anchors.groups) {
      cancellation.check();
      count(group, partners, target);
    }
  }

  private void count(TileGroup group, PartnerPiece partners, Cells target) {
    if (group.common.length == 0) {
      count(group.tiles, survivors, target);
    } else if (survivors.sieve(group.common)) {
      narrowed.begin(partners.narrowedTo(survivors), survivors.rowSets, diagonals);
      for (int rowSet = 0; rowSet < survivors.rowSets; rowSet++) {
        narrowed.admit(rowSet);
      }
      count(group.tiles, narrowed, target);
    }
  }

  private void count(List<Tile> tiles, Survivors partners, Cells target) {
    for (Tile tile : tiles) {
      if (partners.sieve(tile.common)) {
        tables.fill(tile);
        kernel.count(tile, tables, partners, target);
      }
    }
  }
}
