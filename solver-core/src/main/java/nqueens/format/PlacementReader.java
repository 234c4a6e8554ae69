package nqueens.format;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import nqueens.board.Arrangement;
import nqueens.board.Placement;
import nqueens.format.reading.Hints;
import nqueens.format.reading.PlacementForm;
import nqueens.format.reading.PlacementReading;
import nqueens.support.BadInputException;

/**
 * Reads all that {@link PlacementFormat} writes, and what other programs print: lists of columns,
 * pairs, chess squares, tables and grids, from 0 or from 1. Bad input, and text that can be read in
 * two ways, is an {@link IllegalArgumentException} that gives the line and the cause.
 *
 * <pre>{@code
 * InputStream in = new ByteArrayInputStream("b1 d2 a3 c4".getBytes(StandardCharsets.UTF_8));
 * Placement placement = PlacementReader.read(in); // [1, 3, 0, 2]
 * }</pre>
 */
public final class PlacementReader {
  private final Hints hints;
  private final Consumer<String> notes;

  /**
   * Makes a reader.
   *
   * @param size the N of the board, where it is known; fewer queens then leave rows empty
   * @param base 0 or 1, where the numbers themselves should not decide
   * @param notes is told of what was skipped, and of numbers that fit either base
   */
  public PlacementReader(OptionalInt size, OptionalInt base, Consumer<String> notes) {
    this(new Hints(size, base, Optional.empty()), notes);
  }

  private PlacementReader(Hints hints, Consumer<String> notes) {
    this.hints = hints;
    this.notes = notes;
  }

  /**
   * Returns a reader that tries only the form of this name, such as {@code list} or {@code pairs}.
   *
   * @throws IllegalArgumentException if there is none; it lists the names
   */
  public PlacementReader withFormat(String name) {
    return new PlacementReader(
        new Hints(hints.size(), hints.base(), Optional.of(PlacementForm.named(name))), notes);
  }

  /** Reads text that holds one placement, with a queen on each row. */
  public static Placement read(InputStream in) throws IOException {
    List<Arrangement> found = new ArrayList<>();
    new PlacementReader(OptionalInt.empty(), OptionalInt.empty(), note -> {})
        .read(
            in,
            arrangement -> {
              if (!found.isEmpty()) {
                throw new BadInputException("the text holds more than one placement");
              }
              found.add(arrangement);
            });
    return found
        .get(0)
        .placement()
        .orElseThrow(() -> new BadInputException("not every row has exactly one queen"));
  }

  /** Passes each arrangement in the text to {@code found}. There is at least one. */
  public void read(InputStream in, Consumer<Arrangement> found) throws IOException {
    PlacementReading reading = PlacementReading.of(in, hints, found);
    reading.skipped().notes().forEach(notes);
    reading.remarks().forEach(notes);
  }
}
