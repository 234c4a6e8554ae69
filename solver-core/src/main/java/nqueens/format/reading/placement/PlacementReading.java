package nqueens.format.reading.placement;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import nqueens.board.Arrangement;
import nqueens.format.reading.Lines;
import nqueens.format.reading.Skipped;
import nqueens.format.reading.TextInput;

/**
 * How a text of placements was read.
 *
 * @param remarks what is unclear about the numbers
 */
public record PlacementReading(PlacementForm form, Skipped skipped, List<String> remarks) {
  /** Passes each placement of a text to {@code found}. There is at least one. */
  public static PlacementReading of(InputStream in, Hints hints, Consumer<Arrangement> found)
      throws IOException {
    Lines lines = new Lines(in);
    Sample sample = new Sample(lines);
    if (sample.isPicture() && hints.allow(PlacementForm.SVG)) {
      found.accept(SvgForm.read(lines.rest()));
      return new PlacementReading(PlacementForm.SVG, lines.skipped(), List.of());
    }
    Trial chosen = Choice.best(sample, hints);
    PlacementForm form = chosen.variant().form();
    Delivery delivery = new Delivery(chosen, hints, found);
    if (!chosen.variant().recogniser().read(sample.whole(hints.form().isPresent()), delivery)) {
      throw TextInput.error(
          lines.rest().line(), "the text starts as " + form + ", but does not end as that");
    }
    lines.skipped().addAll(delivery.skipped());
    return new PlacementReading(form, lines.skipped(), delivery.notes());
  }

  /** Returns the remarks on what was skipped, and then the others. */
  public List<String> notes() {
    List<String> notes = new ArrayList<>(skipped.notes());
    notes.addAll(remarks);
    return notes;
  }
}
