package nqueens.parity.counter;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import nqueens.parity.lines.Lines;
import nqueens.parity.placement.Diagonals;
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
final class PieceJoin {
  private final PieceKernel kernel;
  private final PairTables tables;
  private final Slicer slicer;

  /** By the number of groups that a tile lies within, the sieve that it uses. */
  private final List<Sieve> sieves = new ArrayList<>();

  /** The copies that those sieves work on, except the first. */
  private final List<PartnerPiece> copies = new ArrayList<>();

  private Diagonals diagonals = new Diagonals(0, 0);

  PieceJoin(KernelChoice choice, Slicer slicer) {
    this.kernel = choice.pieces();
    this.tables = new PairTables(choice);
    this.slicer = slicer;
    sieves.add(new Sieve());
  }

  /** Starts on a partner class that has this many rows to choose from. */
  void begin(Lines partnerColumns, int rows, Diagonals toAnchor, TileShape shape) {
    diagonals = toAnchor;
    tables.begin(partnerColumns, rows, diagonals, shape);
  }

  /**
   * Adds to the cells the pairs whose partner is on a wanted one of the first {@code rowSets} row
   * sets of its piece.
   */
  void count(
      AnchorPiece anchors,
      PartnerPiece partners,
      int rowSets,
      IntPredicate wanted,
      Cells target,
      Cancellation cancellation) {
    Sieve sieve = sieves.get(0);
    sieve.begin(partners, rowSets, diagonals, 0);
    for (int rowSet = 0; rowSet < rowSets; rowSet++) {
      if (!wanted.test(rowSet)) {
        sieve.drop(rowSet);
      }
    }
    count(anchors.tiles, 0, target, cancellation);
  }

  private void count(TileGroup group, int nesting, Cells target, Cancellation cancellation) {
    Sieve sieve = sieves.get(nesting);
    for (Tile tile : group.tiles) {
      cancellation.check();
      target.checkRange(tile, sieve.rowSets());
      sieve.avoid(tile.common);
      tables.fill(tile);
      kernel.count(tile, tables, sieve, target);
    }
    for (TileGroup smaller : group.groups) {
      if (copies.size() == nesting) {
        copies.add(new PartnerPiece());
        sieves.add(new Sieve());
      }
      PartnerPiece copy = copies.get(nesting);
      sieve.avoid(smaller.common);
      copy.copySurvivors(sieve, diagonals.partnerBits(smaller.diagonals), slicer);
      sieves.get(nesting + 1).begin(copy, sieve.rowSets(), diagonals, smaller.common.length);
      count(smaller, nesting + 1, target, cancellation);
    }
  }
}
