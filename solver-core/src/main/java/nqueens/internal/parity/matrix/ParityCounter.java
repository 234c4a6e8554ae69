package nqueens.internal.parity.matrix;

import java.util.List;
import java.util.Optional;
import nqueens.board.Board;
import nqueens.internal.parity.kernel.Aligned;
import nqueens.internal.parity.kernel.KernelChoice;
import nqueens.internal.parity.lines.Columns;
import nqueens.internal.parity.lines.RowGrid;
import nqueens.internal.parity.units.Family;
import nqueens.internal.parity.units.Term;
import nqueens.internal.parity.units.UnitNumbering;
import nqueens.plan.UnitCounter;
import nqueens.search.Cancellation;
import org.jspecify.annotations.Nullable;

/**
 * Counts units as sums of products of the two colours' matrices.
 *
 * <pre>{@code
 * unit = Σ over its terms  term weight × Σ over cells  cell weight × first(cell) × second(cell)
 * }</pre>
 *
 * <p>Cost: up to two matrices and one dot product for each term. From one term of a ring to the
 * next, only one of the matrices is counted anew.
 *
 * <p>Invariant: lists and matrices are kept between units only to save time. A unit's value does
 * not depend on the memory, on the kernel, or on what was counted or cancelled before.
 */
public final class ParityCounter implements UnitCounter {
  /** What the units of one family share. */
  private record FamilyState(
      Family family,
      List<List<Term>> units,
      RowGrid grid,
      ColourMatrix first,
      ColourMatrix second) {}

  private final UnitNumbering numbering;
  private final Board board;
  private final KernelChoice choice;
  private final PieceStore store;
  private final PairCounter pairs;
  private @Nullable FamilyState state;

  public ParityCounter(
      Board board, UnitNumbering numbering, KernelChoice choice, Aligned arrays, long pieceBytes) {
    this.numbering = numbering;
    this.board = board;
    this.choice = choice;
    this.store = new PieceStore(board, choice.words(), pieceBytes);
    this.pairs = new PairCounter(board.size(), choice, store, arrays);
  }

  @Override
  public long count(long unit, Cancellation cancellation) {
    FamilyState current = stateFor(numbering.familyOf(unit));
    long sum = 0;
    for (Term term : current.units().get(numbering.placeInFamily(unit))) {
      cancellation.check();
      Columns columns = term.columns();
      Columns others = columns.complement(board.size());
      if (current.first().isPossibleOn(columns) && current.second().isPossibleOn(others)) {
        short[] first = current.first().on(columns, pairs, cancellation);
        short[] second = current.second().on(others, pairs, cancellation);
        long value = current.grid().dot(first, second);
        sum = Math.addExact(sum, Math.multiplyExact(value, term.weight()));
      }
    }
    return sum;
  }

  private FamilyState stateFor(Family family) {
    if (state == null || !state.family().equals(family)) {
      // Frees the old matrices before the new ones are made.
      state = null;
      store.begin(family.queens());
      RowGrid grid = numbering.rows(family);
      ColourMatrix first = new ColourMatrix(board, grid, 0);
      ColourMatrix second = new ColourMatrix(board, grid, 1);
      state = new FamilyState(family, numbering.units(family), grid, first, second);
    }
    return state;
  }

  @Override
  public String kernel() {
    return choice.name();
  }

  @Override
  public Optional<String> fallbackReason() {
    return choice.fallbackReason();
  }
}
