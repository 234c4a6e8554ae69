package nqueens.cli.options;

import java.io.IOException;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import nqueens.board.Arrangement;
import nqueens.cli.console.InputFile;
import nqueens.format.reading.Hints;
import nqueens.format.reading.PlacementForm;
import nqueens.format.reading.PlacementReading;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say how a file of placements is to be read. */
public final class PlacementInputOptions {
  @Option(
      names = "--base",
      paramLabel = "0|1",
      description = "The number of the first row and column. Default: what the numbers show.")
  private @Nullable Integer base;

  @Option(
      names = "--input-format",
      paramLabel = "NAME",
      description =
          "Read FILE as list, wrapped-list, numbered-list, size-first, digits, pairs, map, facts,"
              + " squares, table, grid, flat-grid, fen, dimacs or svg. Default: the one that fits.")
  private @Nullable String form;

  /** Tells whether either option was given. */
  public boolean areGiven() {
    return base != null || form != null;
  }

  /** Passes on each arrangement in a file, and notes how the file was read. */
  public PlacementReading read(InputFile file, OptionalInt size, Consumer<Arrangement> found)
      throws IOException {
    Hints hints =
        new Hints(
            size,
            base == null ? OptionalInt.empty() : OptionalInt.of(base),
            Optional.ofNullable(form).map(PlacementForm::named));
    PlacementReading reading = file.read(in -> PlacementReading.of(in, hints, found));
    file.note("read as " + reading.form() + " (" + reading.form().meaning() + ")");
    reading.skipped().notes().forEach(file::note);
    // A remark is plain text, which quotes nothing of the file.
    reading.remarks().forEach(remark -> file.note(remark.replace("base 0", "--base 0")));
    return reading;
  }
}
