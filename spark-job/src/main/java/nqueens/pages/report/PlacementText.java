package nqueens.pages.report;

import java.util.Arrays;
import java.util.stream.Collectors;
import nqueens.board.Placement;

/** A placement in a report. */
final class PlacementText {
  private PlacementText() {}

  /** Returns the columns by row, from 1, as the program prints them. */
  static String columns(Placement placement) {
    return Arrays.stream(placement.toArray())
        .mapToObj(column -> String.valueOf(column + 1))
        .collect(Collectors.joining(" "));
  }
}
