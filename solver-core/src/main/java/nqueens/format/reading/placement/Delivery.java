package nqueens.format.reading.placement;

import java.util.List;
import java.util.function.Consumer;
import nqueens.board.Arrangement;
import nqueens.format.reading.Skipped;
import nqueens.format.reading.placement.Draft.Layout;
import nqueens.support.BadInputException;
import org.jspecify.annotations.Nullable;

/** Passes each placement of the chosen reading to the caller, and ends at the first fault. */
final class Delivery implements Findings {
  private final Hints hints;
  private final Consumer<Arrangement> found;
  private final Skipped skipped = new Skipped();
  private @Nullable Numbering numbering;

  Delivery(Trial chosen, Hints hints, Consumer<Arrangement> found) {
    this.hints = hints;
    this.found = found;
    List<Draft> first = chosen.wholeDrafts();
    numbering = first.isEmpty() ? null : new Numbering(hints, first);
  }

  @Override
  public void add(Draft draft) {
    if (numbering == null) {
      checkNotSizeFirst(draft);
      numbering = new Numbering(hints, List.of(draft));
    }
    found.accept(numbering.arrangement(draft));
  }

  @Override
  public void fault(BadInputException cause) {
    throw cause;
  }

  @Override
  public void unlikely(int maxAttacks) {
    // The trial has weighed that.
  }

  @Override
  public Skipped skipped() {
    return skipped;
  }

  List<String> notes() {
    return numbering == null ? List.of() : numbering.notes();
  }

  /** No trial could see this in a placement that is longer than the sample. */
  private void checkNotSizeFirst(Draft draft) {
    if (hints.form().isEmpty()
        && draft.layout() == Layout.COLUMNS
        && draft.numbers().get(0) == draft.size() - 1
        && draft.attacks() > 0) {
      throw Choice.askWhich(
          draft.line().number(),
          PlacementForm.WRAPPED_LIST.toString(),
          PlacementForm.SIZE_FIRST.toString());
    }
  }
}
