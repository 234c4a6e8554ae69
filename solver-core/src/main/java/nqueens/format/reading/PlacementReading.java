package nqueens.format.reading;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.function.Consumer;
import nqueens.board.Arrangement;
import nqueens.support.BadInputException;

/** How a text of placements was read, with remarks on what is unclear about the numbers. */
public record PlacementReading(PlacementForm form, Skipped skipped, List<String> remarks) {
  /** Passes each placement of a text to {@code found}. There is at least one. */
  public static PlacementReading of(InputStream in, Hints hints, Consumer<Arrangement> found)
      throws IOException {
    Lines lines = new Lines(in);
    Sample sample = new Sample(lines, hints);
    OtherTools.checkNotInBlocks(sample.firstLines);
    Numbering numbering = new Numbering(hints);
    Series series =
        new Series(hints, lines.skipped, draft -> found.accept(numbering.queens(draft)), 0);
    try {
      PlacementForm form = hints.form().orElseGet(sample::look);
      switch (form) {
        case SVG -> SvgForm.read(lines.input, series);
        case DIMACS -> DimacsForm.read(sample.pass(true), series);
        case FEN -> FenForm.read(sample.pass(true), series);
        case GRID, FLAT_GRID -> form = GridForm.read(sample, series);
        default -> form = Choice.read(sample, series, numbering);
      }
      if (series.count == 0) {
        throw sample.unknown();
      }
      series.finish();
      return new PlacementReading(form, lines.skipped, numbering.notes());
    } catch (BadInputException e) {
      throw series.count == 0 ? OtherTools.trueCause(sample.firstLines, e) : e;
    }
  }
}
